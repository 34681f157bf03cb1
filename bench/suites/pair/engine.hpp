#pragma once

#include <vector>

#include "bench/harness/benchmark.hpp"
#include "oracle/engines/peers/peer.hpp"

namespace graze::bench {

using peers::PairCases;
using peers::PairEngine;
using peers::PosedPair;

using PairEngines = std::vector<Engine<PairEngine>>;

/// graze with its defaults, and its peers.
PairEngines pair_engines();

/// graze with each outer bound alone, with each inner volume alone, and with neither.
PairEngines volume_engines();

}  // namespace graze::bench
