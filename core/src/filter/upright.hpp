// Two rectangles with parallel sides, as in a tile map. They hit if they overlap along both axes.
#pragma once

#include <algorithm>
#include <optional>

#include "core/src/base/counts.hpp"
#include "core/src/base/stage_counts.hpp"
#include "core/src/filter/filter_result.hpp"
#include "core/src/filter/form.hpp"
#include "core/src/numeric/approx_pose.hpp"
#include "core/src/numeric/bounded.hpp"
#include "core/src/numeric/error_free.hpp"
#include "core/src/numeric/transform.hpp"

namespace graze::filter {

/// For a valid turn by whole quarters.
inline Box turned_by_quarters(const Box& box, Turn turn) {
    const auto [min, max] = box;
    if (turn.q == 0) return box;
    if (turn.p == 0) return {{-max.x, -max.y}, {-min.x, -min.y}};
    return turn.p == turn.q ? Box{{-max.y, min.x}, {-min.y, max.x}} : Box{{min.y, -max.x}, {max.y, -min.x}};
}

/// Has the sign of a − b. Rounding is monotone, so what it lost matters only in a tie. Two doubles that
/// differ lost no more than 1.5 times their difference between them, so they outweigh it without a branch.
inline double lead(exact::Split a, exact::Split b) { return 4 * (a.rounded - b.rounded) + (a.lost - b.lost); }

/// Has the sign of the lesser overlap of two boxes that lie along the axes, and have been moved.
inline double least_overlap(const Box& a, Point at_a, const Box& b, Point at_b) {
    const auto overlap = [&](double Point::*axis) {
        const exact::Split shift = exact::two_sum(at_b.*axis, -(at_a.*axis));
        return std::min(lead(exact::two_sum(a.max.*axis, -(b.min.*axis)), shift),
                        lead(shift, exact::two_sum(a.min.*axis, -(b.max.*axis))));
    };
    return std::min(overlap(&Point::x), overlap(&Point::y));
}

inline FilterResult result_of_overlap(const BoxForm& a, const BoxForm& b, double least) {
    return static_cast<FilterResult>(a.open || b.open ? least > 0 : least >= 0);
}

/// Error-free sums decide two boxes that are turned by whole quarters, or share a pose. It is unsure of all
/// others. The poses are valid.
inline FilterResult test_upright(const BoxForm& a, const Pose& pose_a, const BoxForm& b, const Pose& pose_b) {
    const bool upright = exact::is_upright(pose_a.turn) && exact::is_upright(pose_b.turn);
    if (!upright && pose_a != pose_b) return FilterResult::unsure;
    exact::count(&exact::Counts::upright_boxes);
    return result_of_overlap(
        a, b,
        least_overlap(upright ? turned_by_quarters(a.box, pose_a.turn) : a.box, pose_a.at,
                      upright ? turned_by_quarters(b.box, pose_b.turn) : b.box, pose_b.at));
}

/// For valid poses with one turn. It settles tiles whose places were turned and then rounded, so that they
/// touch but for an ulp.
inline FilterResult test_under_one_turn(const BoxForm& a, const Pose& pose_a, const BoxForm& b,
                                        const Pose& pose_b) {
    using exact::Bounded;
    exact::stage_counts.bounded += 4;
    exact::count(&exact::Counts::bounded_signs, 4);
    const exact::Transform<Bounded> seen = exact::seen_under_one_turn<Bounded>(pose_a, pose_b);
    struct AxisOverlap {
        double high;
        double low;
        Bounded shift;
    };
    exact::Sign least = exact::Sign::positive;
    for (const auto& [high, low, shift] : {AxisOverlap{a.box.max.x, b.box.min.x, -seen.shift.x},
                                           AxisOverlap{b.box.max.x, a.box.min.x, seen.shift.x},
                                           AxisOverlap{a.box.max.y, b.box.min.y, -seen.shift.y},
                                           AxisOverlap{b.box.max.y, a.box.min.y, seen.shift.y}}) {
        const std::optional sign = ((Bounded(high) - Bounded(low)) * seen.scale + shift).certain_sign();
        if (!sign) return FilterResult::unsure;
        least = std::min(least, *sign);
    }
    return result_of_overlap(a, b, static_cast<int>(least));
}

}  // namespace graze::filter
