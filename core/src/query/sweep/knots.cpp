#include "core/src/query/sweep/knots.hpp"

#include "core/src/query/intersect/crossings.hpp"

namespace graze::sweep {
namespace {

using exact::Sign;
using narrow::FramedSegment;
using narrow::Outline;

/// Whether each has its ends strictly on either side of the other.
bool may_cut(const FramedSegment& a, const FramedSegment& b) {
    const auto parts = [](const FramedSegment& line, const FramedSegment& ends) {
        return side(line.a, line.b, ends.a) * side(line.a, line.b, ends.b) == Sign::negative;
    };
    return parts(a, b) && parts(b, a);
}

bool may_cut(const auto& a, const auto& b) { return has_length(a) && has_length(b); }

bool is_open_polygon(const Outline& outline) {
    return outline.polygon() != nullptr && outline.polygon()->polygon.open;
}

/// Those of a piece, and whether a spot of it is one.
struct Knots {
    std::size_t count = 0;
    bool at_spot = false;
};

Knots knots_of(const Outline& outline, const FramedSegment& edge, const exact::Spot& spot) {
    Knots knots;
    if (!is_open_polygon(outline)) return knots;
    const auto is_end = [&](Point point) { return point == edge.a.source || point == edge.b.source; };
    any_edge_near(*outline.polygon(), rough_box(edge), [&](const FramedSegment& other) {
        if (is_end(other.a.source) || is_end(other.b.source) || !may_cut(edge, other)) return false;
        ++knots.count;
        knots.at_spot = knots.at_spot || side(other.support(), spot) == Sign::zero;
        return false;
    });
    return knots;
}

Knots knots_of(const Outline& /*curved*/, const auto& /*arc or spoke*/, const exact::Spot& /*any*/) {
    return {};
}

}  // namespace

std::size_t knot_moments(const Outline& first, const Outline& second) {
    std::size_t most = 0;
    if (!is_open_polygon(first) && !is_open_polygon(second)) return most;
    first.any_piece_pair(second, [&](const auto& a, const auto& b) {
        return may_cut(a, b) && narrow::any_crossing(a, b, [&](const exact::Spot& spot) {
                   const Knots of_a = knots_of(first, a, spot);
                   const Knots of_b = knots_of(second, b, spot);
                   if (of_a.at_spot || of_b.at_spot) most = std::max(most, 2 * (of_a.count + of_b.count));
                   return false;
               });
    });
    return most;
}

}  // namespace graze::sweep
