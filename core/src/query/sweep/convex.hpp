// The vector stage, for a small convex polygon and another or a point. It decides nothing but misses: it
// narrows all pairs of a corner and an edge down to those that may be the first contact, which is seldom more
// than one.
#pragma once

#include <bit>

#include "core/src/query/sweep/event.hpp"

namespace graze::sweep {

template <class Visit>
void for_each_bit(std::uint32_t bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<std::uint32_t>(std::countr_zero(bits)));
}

/// Null unless it is a small convex polygon's form.
inline const filter::Hull* hull_of(const filter::Form& form) {
    if (form.is<filter::ConvexForm>()) return &form.as<filter::ConvexForm>().hull;
    return form.is<filter::BoxForm>() ? &form.as<filter::BoxForm>().hull : nullptr;
}

/// Both null unless this stage is for the two. A point is a hull of one corner, whose edge is never listed.
inline std::array<const filter::Hull*, 2> hulls_of(const filter::Form& a, const filter::Form& b) {
    static constexpr filter::Hull::Block at_anchor{};
    static constexpr filter::Hull lone_corner{&at_anchor, 1};
    const filter::Hull* first = hull_of(a);
    const filter::Hull* second = hull_of(b);
    if (first != nullptr && second != nullptr) return {first, second};
    if (first != nullptr && b.is<filter::PointForm>()) return {first, &lone_corner};
    if (second != nullptr && a.is<filter::PointForm>()) return {&lone_corner, second};
    return {};
}

/// Of a polygon or a point.
inline Feature corner_of(const shape::Primitive& primitive, std::uint32_t i) {
    const auto* point = std::get_if<Point>(&primitive);
    return point != nullptr ? Feature{.a = *point, .b = *point}
                            : corner_of(std::get<shape::PreparedPolygon>(primitive), i);
}

/// Positive if the outside is to the left of the edges.
inline Sign outside_of(const shape::PreparedPolygon& polygon, const filter::Hull& hull) {
    const Vec<double> normal{hull.blocks[0].normal_x[0], hull.blocks[0].normal_y[0]};
    return exact::sign(cross(vec<double>(polygon.points[1]) - vec<double>(polygon.points[0]), normal));
}

struct ConvexCandidates {
    bool complete = false;      ///< False if this stage is not for these parts. It then says nothing.
    bool starts_apart = false;  ///< If true, surely, even taken as closed.

    // For each side: a bit for each edge of the other that is listed, and for those a bit a corner of its
    // own.
    std::array<std::uint32_t, 2> edges{};
    std::array<std::array<std::uint32_t, filter::Hull::most_edges>, 2> corners;
};

/// If their closures start apart, every event at their first contact is of a listed corner with a listed edge
/// or an end of it.
ConvexCandidates convex_candidates(const SweepQuery& query);

/// Hands over the events of a complete list of candidates, for closed parts.
void search_events(const SweepQuery& query, const ConvexCandidates& candidates, Collector& collector);

}  // namespace graze::sweep
