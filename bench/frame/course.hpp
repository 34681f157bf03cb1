#pragma once

#include <memory>

#include "bench/frame/engine.hpp"

namespace graze::bench {

enum class Preparation { untimed, timed };

/// Finds the script's right answers, with `oracle_seconds` of help from CGAL.
Course frame_course(const std::shared_ptr<const Script>& script, Preparation preparation,
                    double oracle_seconds, const FrameEngines& engines);

/// The boxes of the bodies after each step of the loop.
std::vector<std::vector<Box>> boxes_of(const Script& script);

}  // namespace graze::bench
