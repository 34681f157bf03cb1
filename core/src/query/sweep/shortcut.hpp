// The ways that most sweeps take: the shapes pass far apart, or a filter leaves at most one plain crossing.
#pragma once

#include "core/src/base/compiler.hpp"
#include "core/src/query/intersect/shapes_hit.hpp"
#include "core/src/query/sweep/first_event.hpp"
#include "core/src/query/sweep/flat_landing.hpp"

namespace graze::sweep {

/// Whether the discs about their origins surely pass each other, which takes no turn to tell.
inline bool pass_far_apart(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b) {
    constexpr double underflow = 0x1p-500;
    const auto length = [](Vec<double> way) { return std::sqrt(squared_length(way)) + underflow; };
    const double radii = a.shape.radius + b.shape.radius;
    if (motion.swings) {
        const double to_a = length(vec<double>(a.pose.at) - vec<double>(motion.pivot));
        const double to_b = length(vec<double>(b.pose.at) - vec<double>(motion.pivot));
        return std::abs(to_a - to_b) > radii + exact::box_slack(to_a + to_b) + underflow;
    }
    // Outside the rectangle about the way, in units of its length.
    const Vec<double> to_b = vec<double>(b.pose.at) - vec<double>(a.pose.at);
    const double reach = radii + exact::box_slack(radii + exact::taxicab(to_b)) + motion.drift + underflow;
    const double ahead = dot(motion.by, to_b);
    const double squared = squared_length(motion.by);
    const double outside = std::max(std::abs(cross(motion.by, to_b)), std::max(-ahead, ahead - squared));
    return outside * outside > reach * reach * (squared + underflow * underflow) + underflow * underflow;
}

/// What the filter cannot tell at the start is a touch or nearly one, which the later steps settle for less.
inline bool unsettled(const detail::PreparedShape& /*a*/, const Pose& /*of a*/,
                      const detail::PreparedShape& /*b*/, const Pose& /*of b*/) {
    return false;
}

GRAZE_NOINLINE Shortcut swing_hulls(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b);
GRAZE_NOINLINE Shortcut sweep_polylines(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b);

/// Right for open polygons too, since a corner that crosses an edge goes on inside.
inline Shortcut sweep_hulls(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b) {
    Shortcut found = motion.swings ? swing_hulls(motion, a, b)
                                   : slide_hulls_or_land(motion, {a.shape.form, a.pose}, a.shape.reach,
                                                         {b.shape.form, b.pose}, b.shape.reach);
    if (found.outcome.result == filter::FilterResult::unsure && !found.starts_apart &&
        intersect::shapes_hit<unsettled>(a.shape, a.pose, b.shape, b.pose))
        found.outcome.result = filter::FilterResult::hit;
    return found;
}

/// Of shapes with more than one part, it tells only whether they pass far apart.
inline Shortcut shortcut(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b) {
    if (!a.shape.fast_stage || !b.shape.fast_stage) return {};
    if (pass_far_apart(motion, a, b)) return {{filter::FilterResult::miss}};
    return Hulls::serve(a.shape.form, b.shape.form) ? sweep_hulls(motion, a, b)
                                                    : sweep_polylines(motion, a, b);
}

/// The same for two parts, provided that they miss at the start. It leaves the swing of hulls to
/// `convex_candidates`.
Shortcut shortcut(const SweepQuery& query);

}  // namespace graze::sweep
