#pragma once

#include "bench/harness/contest.hpp"

namespace graze::bench {

/// The group `sweep`: the first contact of two convex polygons.
std::vector<Contest> sweep_contests(const Effort& effort);

}  // namespace graze::bench
