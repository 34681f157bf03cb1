// The ways that most sweeps take: the shapes pass far apart, or are convex with at most one plain crossing.
#pragma once

#include <bit>

#include "core/src/query/intersect/shapes_hit.hpp"
#include "core/src/query/sweep/convex_kernel.hpp"
#include "core/src/query/sweep/crossing.hpp"
#include "core/src/query/sweep/first_event.hpp"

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

/// Right for open polygons too, since a corner that crosses an edge goes on inside.
inline Outcome shortcut(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b) {
    if (a.shape.fast_stage && pass_far_apart(motion, a, b)) return {filter::Verdict::miss};
    const std::array hulls = hulls_of(a.shape.form, b.shape.form);
    if (hulls[0] == nullptr) return {};
    const SweepQuery query(motion, {a.shape.parts().data(), &a.pose}, {b.shape.parts().data(), &b.pose});
    ConvexCandidates candidates;
    list_convex(query, *hulls[0], *hulls[1], candidates);
    if (!candidates.starts_apart) {
        return {intersect::shapes_hit<unsettled>(a.shape, a.pose, b.shape, b.pose) ? filter::Verdict::hit
                                                                                   : filter::Verdict::unsure};
    }

    const std::uint32_t edges = candidates.edges[0] | candidates.edges[1] << filter::Hull::most_edges;
    if (edges == 0) return {filter::Verdict::miss};
    const unsigned side = std::countr_zero(edges) / filter::Hull::most_edges;
    const unsigned edge = std::countr_zero(edges) % filter::Hull::most_edges;
    const std::uint32_t corners = candidates.corners[side][edge];
    if ((edges & (edges - 1)) != 0 || (corners & (corners - 1)) != 0) return {};

    const Point corner = corner_of(query.primitive(side), std::countr_zero(corners)).a;
    const auto& other = std::get<shape::PreparedPolygon>(query.primitive(1 - side));
    const Crossing crossing(query, side, corner, {other.points[edge], other.points[edge + 1]},
                            outside_of(other, *hulls[1 - side]));
    return crossing.outcome();
}

}  // namespace graze::sweep
