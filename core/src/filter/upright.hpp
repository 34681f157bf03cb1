// Two rectangles along the axes, as in a tile map, decided exactly by error-free sums.
#pragma once

#include <algorithm>

#include "core/src/base/counts.hpp"
#include "core/src/filter/form.hpp"
#include "core/src/numeric/error_free.hpp"

namespace graze::filter {

/// For a valid turn by whole quarters.
inline Box turned_by_quarters(const Box& box, Turn turn) {
    const auto [min, max] = box;
    if (turn.q == 0) return box;
    if (turn.p == 0) return {{-max.x, -max.y}, {-min.x, -min.y}};
    return turn.p == turn.q ? Box{{-max.y, min.x}, {-min.y, max.x}} : Box{{min.y, -max.x}, {max.y, -min.x}};
}

/// Has the sign of (a + shift_a) − (b + shift_b). Rounding is monotone, so what it lost matters only in a
/// tie.
inline double lead(double a, double shift_a, double b, double shift_b) {
    const exact::Split first = exact::two_sum(a, shift_a);
    const exact::Split second = exact::two_sum(b, shift_b);
    const double rounded = first.rounded - second.rounded;
    return rounded + static_cast<double>(rounded == 0) * (first.lost - second.lost);
}

/// For valid poses whose turns are upright.
inline bool upright_boxes_hit(const BoxForm& first, const Pose& pose_a, const BoxForm& second,
                              const Pose& pose_b) {
    exact::count(&exact::Counts::upright_boxes);
    const Box a = turned_by_quarters(first.box, pose_a.turn);
    const Box b = turned_by_quarters(second.box, pose_b.turn);
    const auto overlap = [&](double Point::*axis) {
        return std::min(lead(a.max.*axis, pose_a.at.*axis, b.min.*axis, pose_b.at.*axis),
                        lead(b.max.*axis, pose_b.at.*axis, a.min.*axis, pose_a.at.*axis));
    };
    const double least = std::min(overlap(&Point::x), overlap(&Point::y));
    return first.open || second.open ? least > 0 : least >= 0;
}

}  // namespace graze::filter
