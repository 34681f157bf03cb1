// The group `broad`: boxes in, overlapping pairs out, a frame.
#pragma once

#include <vector>

#include "bench/broad/engine.hpp"

namespace graze::bench {

std::vector<Contest> broad_contests(const BoxEngines& engines = box_engines());

}  // namespace graze::bench
