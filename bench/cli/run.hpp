#pragma once

#include <iosfwd>

#include "bench/cli/options.hpp"
#include "core/tools/cli/command.hpp"

namespace graze::bench {

/// Runs what the options select, and writes the results to `out` unless there was nothing to run.
/// Progress and complaints go to standard error. Throws InvalidInput for a bad option.
cli::Status run(const Options& options, const std::string& vector_target, std::ostream& out);

}  // namespace graze::bench
