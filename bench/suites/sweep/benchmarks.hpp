#pragma once

#include "bench/harness/benchmark.hpp"

namespace graze::bench {

/// The group `sweep`: the first contact of two convex polygons.
std::vector<Benchmark> sweep_benchmarks(const Effort& effort);

}  // namespace graze::bench
