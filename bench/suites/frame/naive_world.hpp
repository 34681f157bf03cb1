#pragma once

#include "bench/suites/frame/engine.hpp"

namespace graze::bench {

/// The naive method's grid, pair cache and pair tests.
Engine<FrameEngine> naive_frame_engine();

}  // namespace graze::bench
