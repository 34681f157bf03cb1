#pragma once

#include "bench/race/contest.hpp"

namespace graze::bench {

/// Whether the runner's second step needs more than `seconds`, or its first, which is cold, twice that.
///
/// They are played in a child process, which a timer ends: a quadratic engine could take hours to find out.
/// Throws std::runtime_error if the child dies of anything else.
bool too_slow(Runner& runner, double seconds);

}  // namespace graze::bench
