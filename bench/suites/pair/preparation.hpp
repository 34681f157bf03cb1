#pragma once

#include "bench/harness/benchmark.hpp"

namespace graze::bench {

/// What a shape costs before its first test.
Benchmark preparation_benchmark();

}  // namespace graze::bench
