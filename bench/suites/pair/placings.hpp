// Ways to put one shape by another.
#pragma once

#include <graze/geometry.hpp>

#include "bench/harness/random.hpp"

namespace graze::bench::placings {

/// Proposes a pose for `b`, given that of `a`, which it may change.
using Placing = Pose (*)(Random&, const Geometry& a, Pose& pose_a, const Geometry& b);

/// Anywhere that the boxes overlap.
Pose overlapping(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b);

/// Chance never puts a point on a curve, but a shared origin does, whatever the turns.
Pose touching_or_overlapping(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b);
Pose touching_or_near(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b);

/// About the same centre, and about half a turn apart.
Pose wound_in(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b);

/// Unturned, on neighbouring points of the integer lattice.
Pose next_tile(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b);

/// The same places under one turn, and then rounded.
Pose next_rounded_tile(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b);

Pose same_pose(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b);

}  // namespace graze::bench::placings
