#pragma once

#include "bench/harness/contest.hpp"

namespace graze::bench {

/// The group `terrain`: a whole build, and edits and queries of one region.
std::vector<Contest> terrain_contests(const Effort& effort);

}  // namespace graze::bench
