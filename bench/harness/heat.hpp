#pragma once

#include <span>

#include "bench/harness/lane.hpp"

namespace graze::bench {

struct Start {
    Lane* lane = nullptr;  ///< Entered and warm.
    int repetitions = 1;
};

/// Has Google Benchmark time the lanes, with all their repetitions shuffled together.
void run_heat(std::span<const Start> starts, double repetition_seconds, int round);

/// Runs all that is registered with Google Benchmark in that way, and then forgets it.
void run_interleaved(benchmark::BenchmarkReporter& reporter);

}  // namespace graze::bench
