// What a shape holds infinitely near a point.
#pragma once

#include <array>
#include <optional>

#include "core/src/base/recycling.hpp"
#include "core/src/query/intersect/boundary.hpp"

namespace graze::intersect {

using SupportingCurve = std::variant<Line, InputCircle>;

/// Tells the pieces of one shape apart, but for edges that have the same two ends.
using PieceName = std::array<double, 4>;

PieceName name_of(const FramedSegment& segment);
PieceName name_of(const Spoke& spoke);
PieceName name_of(const FramedArc& arc);

/// One way out of the point, along the line or circle of a piece.
struct HalfEdge {
    SupportingCurve path;
    Sign step;
    bool is_upper = false;  ///< For a polygon: whether its angle is positive, and at most half a turn.
};

class Vicinity {
public:
    /// One bit each for the points just left of a half-edge, on it, and right of it.
    using Strands = unsigned;

    /// `near` is as in a PerturbedPoint. For a polygon this casts one ray, and the rest takes a sign or two
    /// for each edge through the point.
    Vicinity(const Boundary& shape, const ImplicitPoint& implicit, const Box& near);

    /// Whether the shape holds nothing here, even taken as closed.
    bool is_empty() const { return pieces.empty() && !is_inside_; }

    bool holds_point() const;

    /// Those that the shape holds of a half-edge of either shape.
    Strands strands_of(const HalfEdge& half_edge) const;

    RecycledVector<PieceName> pieces;  ///< Those through the point.
    RecycledVector<HalfEdge> half_edges;
    std::optional<Point>
        corner;  ///< The point in the shape's coordinates, if an edge of a polygon ends there.

private:
    void add_edge(const FramedSegment& edge);
    Strands strands_in(const FramedPolygon& framed, const PerturbedPoint& along) const;

    const Boundary& shape_;
    const ImplicitPoint& implicit_;
    Box near_;
    /// For a polygon, this goes by a point that is a step along its x axis, and a far smaller one up.
    bool is_inside_ = false;
};

}  // namespace graze::intersect
