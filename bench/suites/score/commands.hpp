// Commands on the scoreboard.
#pragma once

#include "bench/suites/score/engines.hpp"

namespace graze::bench {

/// Asks it the cases one by one. If it has no poses, they are applied to the coordinates first.
Attempt attempt_by(const TimedCommand& command, QueryKind ask, const std::vector<Problem>& cases);

/// The seconds of a query or a frame, in each repetition, on cases that it has answered. Throws Untimed.
std::vector<double> self_timed(const TimedCommand& command, QueryKind ask, const std::vector<Problem>& cases,
                               const Effort& effort);

}  // namespace graze::bench
