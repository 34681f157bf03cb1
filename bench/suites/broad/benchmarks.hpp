// The group `broad`: boxes in, overlapping pairs out, a frame.
#pragma once

#include <vector>

#include "bench/suites/broad/engine.hpp"

namespace graze::bench {

std::vector<Benchmark> broad_benchmarks(const BoxEngines& engines = box_engines());

/// A loop of given frames. One that stands alone, or follows one of another length, is searched afresh.
Fixture box_fixture(std::vector<std::vector<Box>> frames, const BoxEngines& engines);

}  // namespace graze::bench
