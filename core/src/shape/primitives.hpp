// The five kinds of thing that every shape is made of. None is empty, and none has collapsed into a simpler
// kind.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <variant>

#include <graze/geometry.hpp>

#include "core/src/numeric/sign.hpp"
#include "core/src/shape/box_tree.hpp"

namespace graze::shape {

enum class ArcAngle {
    minor,  ///< Up to half a turn.
    major,
    full,
};

/// Whether a direction is within an arc's angle, given whether it is in the closed half-plane left of `from`,
/// and in that right of `to`. They are functions, since the second is seldom needed.
template <class AfterFrom, class BeforeTo>
bool within_angle(ArcAngle angle, const AfterFrom& after_from, const BeforeTo& before_to) {
    if (angle == ArcAngle::full) return true;
    return angle == ArcAngle::minor ? after_from() && before_to() : after_from() || before_to();
}

/// Its radius is positive.
struct PreparedArc {
    Arc source;
    ArcAngle angle = ArcAngle::full;
    exact::Vec<double> from_unit;
    exact::Vec<double> to_unit;
};

struct PreparedSector {
    PreparedArc arc;
    OpenPieces open;  ///< Only pieces that it has.
};

/// The numbers of a ring of the input, and of an edge in it.
using SourceEdge = std::array<std::uint32_t, 2>;

/// A polygon or, if not `filled`, a chain. It does not own its arrays.
struct PreparedPolygon {
    static constexpr std::size_t most_leaf_edges = 8;

    // If this were defaulted, g++ would first zero it with a slow string instruction.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    PreparedPolygon() noexcept {}

    /// Ring after ring, each with its first point again at its end. Edge i runs from point i to the next.
    /// Only a ring that has collapsed to a point has an edge of no length.
    std::span<const Point> points;
    std::span<const std::uint32_t> ring_starts;
    BoxTree edges;  ///< A node is a run of edges of one ring, or a group of whole rings.
    bool filled = true;
    bool open = false;
    bool was_closed = false;  ///< Whether each ring of the input repeated its first point.

    /// Zero unless it is one strictly convex ring. Positive if that runs counter-clockwise.
    exact::Sign convex_winding = exact::Sign::zero;

    /// For each point, the ring and edge of the input that leave it. Empty if none was dropped or merged.
    std::span<const SourceEdge> source_edges;

    /// With its first point again, if it is filled.
    std::span<const Point> ring(std::size_t number) const {
        const std::size_t end = number + 1 < ring_starts.size() ? ring_starts[number + 1] : points.size();
        return points.subspan(ring_starts[number], end - ring_starts[number]);
    }

    SourceEdge source_edge(std::uint32_t edge) const {
        if (!source_edges.empty()) return source_edges[edge];
        const auto ring = std::ranges::upper_bound(ring_starts, edge) - 1;
        return {static_cast<std::uint32_t>(ring - ring_starts.begin()), edge - *ring};
    }
};

using Primitive = std::variant<Point, Segment, PreparedArc, PreparedSector, PreparedPolygon>;

}  // namespace graze::shape
