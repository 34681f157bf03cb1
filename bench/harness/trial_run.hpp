#pragma once

#include "bench/harness/benchmark.hpp"

namespace graze::bench {

enum class DryRunResult { passed, too_slow, crashed };

/// Plays `steps` steps in a child process, which a timer ends: a quadratic engine could take hours to find
/// out.
///
/// A step may need `seconds`. The first, which is cold, may need twice that, and all together four times.
DryRunResult trial_run(Runner& runner, std::size_t steps, double seconds);

}  // namespace graze::bench
