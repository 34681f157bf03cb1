#pragma once

#include <string>
#include <vector>

#include "bench/race/contest.hpp"

namespace graze::bench {

/// The rows whose names hold a match for `filter`. With `quick`, only the quick ones, unless that leaves
/// none.
///
/// Throws InvalidInput if the filter is no regular expression, or matches nothing.
std::vector<Contest> select_rows(std::vector<Contest> contests, const std::string& filter, bool quick);

}  // namespace graze::bench
