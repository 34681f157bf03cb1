// Motions that are worked into a shape's own numbers, in rounded arithmetic.
#pragma once

#include "fuzz/generate/plane.hpp"
#include "fuzz/input/numbers.hpp"

namespace graze::fuzz::generate {

void shift(Placed& shape, Point by);

/// Turns and scales about the origin: every point is multiplied, as a complex number, by `factor` /
/// `divisor`.
void spin(const Numbers& numbers, Point factor, double divisor = 1);

/// Gives the shape this pose, and its numbers the opposite motion, so that it stays where it is.
void reframe(Placed& shape, const Pose& pose);

}  // namespace graze::fuzz::generate
