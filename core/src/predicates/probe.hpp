#pragma once

#include <variant>

#include "core/src/predicates/spot.hpp"

namespace graze::exact {

/// A point infinitely near a spot: a step along a line or circle through it, and then a far smaller one
/// aside.
struct Probe {
    const Spot& spot;
    const Box& near;  ///< Holds the spot, in the fast stage's frame and within its error.
    const std::variant<Line, Round>& path;
    Sign step =
        Sign::zero;  ///< Positive the way the path runs. Zero stays on the spot, and goes nowhere aside.
    Sign aside = Sign::zero;  ///< Positive to the path's left, whichever way the step went.
};

// As for a Site. Each is the sign at the spot or, where that is zero, the first sign that the steps produce.
Sign side(const Line& line, const Probe& probe);
Sign depth(const Round& circle, const Probe& probe);

/// Only for a probe that is on the line.
Sign ahead(const Line& line, const Probe& probe);

}  // namespace graze::exact
