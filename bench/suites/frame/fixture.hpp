#pragma once

#include <memory>

#include "bench/suites/frame/engine.hpp"
#include "bench/suites/frame/graze_narrowphase.hpp"

namespace graze::bench {

enum class Preparation { untimed, timed };

/// The right answers are those of `presumed`, as the oracle corrects them: see RightPairs.
Fixture frame_fixture(const std::shared_ptr<const Sequence>& sequence, Preparation preparation,
                      std::size_t oracle_edges, const FrameEngines& engines,
                      Narrowphase&& presumed = GrazeNarrowphase());

/// The boxes of the bodies after each step of the loop.
std::vector<std::vector<Box>> boxes_of(const Sequence& sequence);

}  // namespace graze::bench
