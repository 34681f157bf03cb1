// The places on and around a shape where a contact is hard to decide.
#pragma once

#include "fuzz/generate/choices.hpp"
#include "fuzz/generate/plane.hpp"

namespace graze::fuzz::generate {

struct Anchor {
    Point at;
    Point heading{1, 0};  ///< Along the boundary there. Never zero.
};

/// A corner, end or centre; a point along an edge or rim, or on its line or circle beyond the ends; or one
/// between two corners, which may be inside or in a hole.
Anchor any_anchor(const Placed& shape, Choices& choices);

/// The shape's farthest point in this direction; the origin if it is empty.
Point extreme_point(const Placed& shape, Point direction);

}  // namespace graze::fuzz::generate
