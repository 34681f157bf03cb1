// A point is on an arc when it is on its circle, and in the wedge between the rays through its ends.
#pragma once

#include "core/src/query/intersect/framed.hpp"

namespace graze::intersect {

/// Whether the point is in the arc's wedge, rays and centre included.
bool spans(const FramedArc& arc, const Location auto& point) {
    const auto after_from = [&] { return side(arc.from(), point) >= Sign::zero; };
    const auto before_to = [&] { return side(arc.to(), point) <= Sign::zero; };
    return within_angle(arc.arc.angle, after_from, before_to);
}

bool intersects(const Location auto& point, const FramedArc& arc) {
    return in_circle(arc.circle, point) == Sign::zero && spans(arc, point);
}

}  // namespace graze::intersect
