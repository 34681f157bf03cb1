// How large a primitive is.
#pragma once

#include <algorithm>
#include <span>

#include "core/src/shape/primitives.hpp"

namespace graze::prepare {

/// For one point or more.
inline Box box_of(std::span<const Point> points) {
    Box box = exact::box_around(points.front());
    for (const Point point : points.subspan(1)) box = exact::merged(box, exact::box_around(point));
    return box;
}

/// The distance to the farthest of one point or more. Short by a few u at most.
double farthest(std::span<const Point> points, exact::Vec<double> from = {});

/// How far from the origin it reaches, or more. Short by a few u at most.
double radius_of(const shape::Primitive& primitive);

/// The length of the farthest corner, or more.
inline double reach_of(const Box& box) {
    return std::max(-box.min.x, box.max.x) + std::max(-box.min.y, box.max.y);
}

/// A polygon's edges, or 1.
std::uint32_t pieces_of(const shape::Primitive& primitive);

}  // namespace graze::prepare
