// Points that the input implies but no pair of doubles can hold. Each is kept as its recipe.
#pragma once

#include <variant>

#include "core/src/predicates/predicates.hpp"

namespace graze::exact {

/// Where a ray from the centre meets the circle.
struct ArcEnd {
    Round circle;
    Heading heading;
};

/// The second line must veer left of the first.
struct LineCrossing {
    Line first;
    Line second;
};

/// Where the line enters the circle, or leaves it. It must at least touch.
struct ChordEnd {
    Line line;
    Round circle;
    bool leaving = false;
};

/// The common point left or right of the way from the first centre to the second. The circles must have one,
/// and must not be the same.
struct RimCrossing {
    Round first;
    Round second;
    bool left = false;
};

using Spot = std::variant<Site, ArcEnd, LineCrossing, ChordEnd, RimCrossing>;

// As for a Site. The degree is at most 16 without poses.
Sign side(const Line& line, const Spot& spot);
Sign ahead(const Line& line, const Spot& spot);
Sign depth(const Round& circle, const Spot& spot);

}  // namespace graze::exact
