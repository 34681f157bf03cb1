// A body against the box, one axis at a time. An `extent` is the box around a body, about its centre.
#pragma once

#include <graze/geometry.hpp>

#include "core/sim/parts.hpp"
#include "core/sim/plane.hpp"

namespace graze::sim {

/// Exact for a body's first disc. Else it is wider by more than rounding could explain.
Box extent_of(const Part& part, double gap);

struct Walls {
    Point corner;
    double gap = 0;

    /// Exactly. It may touch them.
    [[nodiscard]] bool hold(const Box& extent, Point at) const;

    /// Until it is a gap short of the wall ahead, or 0 if it is nearer.
    [[nodiscard]] double time_to_reach(const Box& extent, Point at, Point velocity, Axis axis) const;

    /// Until it is a gap inside each wall that it now crosses.
    [[nodiscard]] double time_to_enter(const Box& extent, Point at, Point velocity) const;
};

}  // namespace graze::sim
