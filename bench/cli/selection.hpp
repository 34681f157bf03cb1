#pragma once

#include <string>
#include <vector>

#include "bench/harness/benchmark.hpp"

namespace graze::bench {

/// Whether a name holds a match for `filter`. Throws InvalidInput if that is no regular expression.
std::function<bool(const std::string& name)> matcher(const std::string& filter);

/// The rows whose names hold a match for `filter`. With `quick`, only the quick ones, unless that leaves
/// none.
///
/// Throws InvalidInput if the filter is no regular expression, or matches nothing.
std::vector<Benchmark> select_rows(std::vector<Benchmark> benchmarks, const std::string& filter, bool quick);

}  // namespace graze::bench
