#include "core/src/query/sweep/self_crossings.hpp"

#include "core/src/query/intersect/crossings.hpp"

namespace graze::sweep {
namespace {

using exact::Sign;
using intersect::Boundary;
using intersect::FramedSegment;

/// Whether each has its ends strictly on either side of the other.
bool may_cut(const FramedSegment& a, const FramedSegment& b) {
    const auto parts = [](const FramedSegment& line, const FramedSegment& ends) {
        return side(line.a, line.b, ends.a) * side(line.a, line.b, ends.b) == Sign::negative;
    };
    return parts(a, b) && parts(b, a);
}

bool may_cut(const auto& a, const auto& b) { return has_length(a) && has_length(b); }

bool is_open_polygon(const Boundary& boundary) {
    return boundary.polygon() != nullptr && boundary.polygon()->polygon.open;
}

/// Those of a piece, and whether a given point of it is one.
struct SelfCrossings {
    std::size_t count = 0;
    bool at_point = false;
};

SelfCrossings self_crossings_of(const Boundary& boundary, const FramedSegment& edge,
                                const exact::ImplicitPoint& implicit) {
    SelfCrossings crossings;
    if (!is_open_polygon(boundary)) return crossings;
    const auto is_end = [&](Point point) { return point == edge.a.source || point == edge.b.source; };
    any_edge_near(*boundary.polygon(), approx_box(edge), [&](const FramedSegment& other) {
        if (is_end(other.a.source) || is_end(other.b.source) || !may_cut(edge, other)) return false;
        ++crossings.count;
        crossings.at_point = crossings.at_point || side(other.support(), implicit) == Sign::zero;
        return false;
    });
    return crossings;
}

SelfCrossings self_crossings_of(const Boundary& /*curved*/, const auto& /*arc or spoke*/,
                                const exact::ImplicitPoint& /*any*/) {
    return {};
}

}  // namespace

std::size_t self_crossing_moments(const Boundary& first, const Boundary& second) {
    std::size_t most = 0;
    if (!is_open_polygon(first) && !is_open_polygon(second)) return most;
    first.any_piece_pair(second, [&](const auto& a, const auto& b) {
        return may_cut(a, b) && intersect::any_crossing(a, b, [&](const exact::ImplicitPoint& implicit) {
                   const SelfCrossings of_a = self_crossings_of(first, a, implicit);
                   const SelfCrossings of_b = self_crossings_of(second, b, implicit);
                   if (of_a.at_point || of_b.at_point) most = std::max(most, 2 * (of_a.count + of_b.count));
                   return false;
               });
    });
    return most;
}

}  // namespace graze::sweep
