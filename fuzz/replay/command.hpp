// `graze replay`, apart from its command line.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "core/tools/cli/command.hpp"
#include "fuzz/replay/reduce.hpp"
#include "fuzz/replay/run.hpp"
#include "fuzz/replay/search_paths.hpp"

namespace graze::fuzz {

/// An empty text is an option not given.
struct ReplayOptions {
    std::vector<std::string> names;
    SearchPaths paths;
    std::string subject;
    oracle::Overrides overrides;
    std::string target;
    std::string svg;
    std::string program;
    bool shrink = false;
    Shrinking shrinking;
    bool json = false;
    bool gtest = false;
    bool decode = false;
    bool promises = false;
    bool without_asan = false;
    double hang_seconds = default_hang_seconds;
};

/// Results go to `out`, and complaints to standard error.
cli::Status replay_command(const ReplayOptions& options, std::ostream& out);

}  // namespace graze::fuzz
