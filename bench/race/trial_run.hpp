#pragma once

#include "bench/race/contest.hpp"

namespace graze::bench {

/// Whether the runner's first two steps need more than `seconds` each, on average.
///
/// They are played in a child process, which a timer ends: a quadratic engine could take hours to find out.
/// Throws std::runtime_error if the child dies of anything else.
bool too_slow(Runner& runner, double seconds);

}  // namespace graze::bench
