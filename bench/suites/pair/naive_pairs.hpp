#pragma once

#include "bench/suites/pair/engine.hpp"

namespace graze::bench {

/// The naive method's pair tests, with rectangles for bounds and inner volumes.
Engine<PairEngine> naive_pair_engine();

}  // namespace graze::bench
