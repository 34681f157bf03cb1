#pragma once

#include "bench/harness/benchmark.hpp"

namespace graze::bench {

/// The group `query`: rays and boxes among still bodies.
std::vector<Benchmark> query_benchmarks(const Effort& effort);

}  // namespace graze::bench
