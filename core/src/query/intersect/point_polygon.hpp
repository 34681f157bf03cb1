#pragma once

#include "core/src/base/recycling.hpp"
#include "core/src/query/intersect/framed.hpp"

namespace graze::intersect {

enum class Containment { outside, on_edge, inside };

/// A chain has no inside.
Containment locate(const InputPoint& point, const FramedPolygon& polygon);
Containment locate(const PerturbedPoint& point, const FramedPolygon& polygon);

/// Whether the point is inside, if no edge through it counts. That is so for the points just above the ray
/// from it along the polygon's x axis. Those edges go into `in_line`, with any others whose line holds it.
bool is_inside_but_for(RecycledVector<std::uint32_t>& in_line, const PerturbedPoint& point,
                       const FramedPolygon& polygon);

bool intersects(const Location auto& point, const FramedPolygon& polygon) {
    return locate(point, polygon) != Containment::outside;
}

/// Like `intersects`, but the edges of an open polygon are not part of it.
bool belongs(const Location auto& point, const FramedPolygon& framed) {
    const Containment place = locate(point, framed);
    return place == Containment::inside || (place == Containment::on_edge && !framed.polygon.open);
}

}  // namespace graze::intersect
