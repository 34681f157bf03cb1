#pragma once

#include "bench/suites/pair/engine.hpp"

namespace graze::bench {

Engine<PairEngine> float_pair_engine();

/// For unions of the shapes that the other has.
Engine<PairEngine> float_compound_engine();

}  // namespace graze::bench
