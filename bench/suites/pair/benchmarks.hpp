// The group `pair`: one boolean test of two posed shapes.
#pragma once

#include <vector>

#include "bench/suites/pair/engine.hpp"

namespace graze::bench {

std::size_t pair_case_count(std::size_t edges, const Effort& effort);

std::vector<Benchmark> pair_benchmarks(const Effort& effort, const PairEngines& engines = pair_engines());

}  // namespace graze::bench
