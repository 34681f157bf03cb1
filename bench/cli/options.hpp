#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/suites/frame/animation.hpp"

namespace graze::bench {

/// The command line, as it was typed.
struct Options {
    bool quick = false;
    bool small = false;
    std::optional<std::string> filter;
    std::vector<std::string> scenes;
    std::vector<std::string> subjects;
    std::optional<std::string> motion;
    std::optional<std::string> moving;
    std::optional<std::string> copies;
};

/// A share without a motion means teleporting. Throws InvalidInput for a value that is not allowed, or if
/// there is no scene to animate.
Animation animation_of(const Options& options);

}  // namespace graze::bench
