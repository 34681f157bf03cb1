#pragma once

#include "bench/suites/pair/engine.hpp"

namespace graze::bench {

/// The least that a test of two discs can cost: a squared distance between centres that are already posed.
Engine<PairEngine> squared_distance_engine();

}  // namespace graze::bench
