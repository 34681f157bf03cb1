// The ways that most sweeps take: the shapes pass far apart, or are convex with at most one plain crossing.
#pragma once

#include <bit>

#include "core/src/query/intersect/shapes_hit.hpp"
#include "core/src/query/sweep/convex_kernel.hpp"
#include "core/src/query/sweep/crossing.hpp"
#include "core/src/query/sweep/first_event.hpp"

namespace graze::sweep {

/// Whether the discs about their origins surely pass each other, which takes no turn to tell.
inline bool pass_far_apart(const Course& course, Contender a, Contender b) {
    constexpr double underflow = 0x1p-500;
    const auto length = [](Vec<double> way) { return std::sqrt(squared_length(way)) + underflow; };
    const double radii = a.shape.radius + b.shape.radius;
    if (course.swings) {
        const double to_a = length(vec<double>(a.pose.at) - vec<double>(course.pivot));
        const double to_b = length(vec<double>(b.pose.at) - vec<double>(course.pivot));
        return std::abs(to_a - to_b) > radii + exact::box_slack(to_a + to_b) + underflow;
    }
    // Outside the rectangle about the way, in units of its length.
    const Vec<double> to_b = vec<double>(b.pose.at) - vec<double>(a.pose.at);
    const double reach = radii + exact::box_slack(radii + exact::taxicab(to_b)) + course.drift + underflow;
    const double ahead = dot(course.by, to_b);
    const double squared = squared_length(course.by);
    const double outside = std::max(std::abs(cross(course.by, to_b)), std::max(-ahead, ahead - squared));
    return outside * outside > reach * reach * (squared + underflow * underflow) + underflow * underflow;
}

/// Right for open polygons too, since a corner that crosses an edge goes on inside.
inline Outcome shortcut(const Course& course, Contender a, Contender b) {
    if (a.shape.fast_stage && pass_far_apart(course, a, b)) return {fast::Verdict::miss};
    const std::array hulls = hulls_of(a.shape.form, b.shape.form);
    if (hulls[0] == nullptr) return {};
    const Encounter encounter(course, {a.shape.parts.data(), &a.pose}, {b.shape.parts.data(), &b.pose});
    Shortlist shortlist;
    list_convex(encounter, *hulls[0], *hulls[1], shortlist);
    if (!shortlist.starts_apart) {
        return {narrow::shapes_hit(a.shape, a.pose, b.shape, b.pose) ? fast::Verdict::hit
                                                                     : fast::Verdict::unsure};
    }

    const std::uint32_t edges = shortlist.edges[0] | shortlist.edges[1] << fast::Hull::most_edges;
    if (edges == 0) return {fast::Verdict::miss};
    const unsigned side = std::countr_zero(edges) / fast::Hull::most_edges;
    const unsigned edge = std::countr_zero(edges) % fast::Hull::most_edges;
    const std::uint32_t corners = shortlist.corners[side][edge];
    if ((edges & (edges - 1)) != 0 || (corners & (corners - 1)) != 0) return {};

    const Point corner = corner_of(encounter.primitive(side), std::countr_zero(corners)).a;
    const auto& other = std::get<shape::PreparedPolygon>(encounter.primitive(1 - side));
    const Crossing crossing(encounter, side, corner, {other.points[edge], other.points[edge + 1]},
                            outside_of(other, *hulls[1 - side]));
    return crossing.outcome();
}

}  // namespace graze::sweep
