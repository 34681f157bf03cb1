// Two of the simulation's clusters. Their size is their generation.
#pragma once

#include "bench/suites/pair/engine.hpp"
#include "bench/suites/pair/workloads.hpp"

namespace graze::bench {

const PairWorkload& cluster_workload();

/// graze on the whole outlines, and the simulation's own descent. No peer has collections with sectors.
PairEngines cluster_engines(std::size_t generation);

}  // namespace graze::bench
