#pragma once

#include "bench/suites/pair/engine.hpp"

namespace graze::bench {

Engine<PairEngine> float_pair_engine();

}  // namespace graze::bench
