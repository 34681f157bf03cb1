// Points that the input implies but no pair of doubles can hold. Each is kept as its construction.
#pragma once

#include <variant>

#include "core/src/predicates/predicates.hpp"

namespace graze::exact {

/// Where a ray from the centre meets the circle.
struct ArcEnd {
    InputCircle circle;
    Heading heading;
};

/// The second line must point left of the first.
struct LineCrossing {
    Line first;
    Line second;
};

/// Where the line enters the circle, or leaves it. It must at least touch.
struct ChordEnd {
    Line line;
    InputCircle circle;
    bool leaving = false;
};

/// The common point left or right of the way from the first centre to the second. The circles must have one,
/// and must not be the same.
struct RimCrossing {
    InputCircle first;
    InputCircle second;
    bool left = false;
};

using ImplicitPoint = std::variant<InputPoint, ArcEnd, LineCrossing, ChordEnd, RimCrossing>;

// As for an InputPoint. The degree is at most 16 without poses.
Sign side(const Line& line, const ImplicitPoint& implicit);
Sign ahead(const Line& line, const ImplicitPoint& implicit);
Sign in_circle(const InputCircle& circle, const ImplicitPoint& implicit);

}  // namespace graze::exact
