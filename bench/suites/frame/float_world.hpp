#pragma once

#include "bench/suites/frame/engine.hpp"

namespace graze::bench {

/// For sequences that have a setup, and after it only moves.
Engine<FrameEngine> float_frame_engine();

}  // namespace graze::bench
