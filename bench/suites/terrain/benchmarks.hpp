#pragma once

#include "bench/harness/benchmark.hpp"

namespace graze::bench {

/// The group `terrain`: a whole build, and edits and queries of one region.
std::vector<Benchmark> terrain_benchmarks(const Effort& effort);

}  // namespace graze::bench
