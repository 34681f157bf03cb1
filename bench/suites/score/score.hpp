// Each engine's time a test beside its mistakes.
#pragma once

#include <string>
#include <vector>

#include "bench/suites/pair/engine.hpp"
#include "bench/suites/score/accuracy_suite.hpp"

namespace graze::bench {

/// Mistakes within this distance are put down to rounding.
inline constexpr double rounding = 1e-6;

struct ScoredEngine {
    std::string name;
    std::function<std::unique_ptr<PairEngine>()> make;
    double skin = 0;               ///< It documents that shapes with a gap of up to this may hit.
    double reach = max_magnitude;  ///< It documents that it is unreliable farther from the origin.
};

/// graze, the peers that are subjects, the naive method and any adapter.
std::vector<ScoredEngine> scored_engines();

struct Score {
    std::size_t answered = 0;
    std::size_t abstained = 0;
    std::size_t false_hits = 0;
    std::size_t false_misses = 0;
    std::size_t documented = 0;       ///< Of those mistakes.
    std::size_t rounded = 0;          ///< Of the others, those within `rounding`.
    std::size_t timed = 0;            ///< How many cases the time is of.
    std::vector<double> nanoseconds;  ///< The CPU time of a test, in each repetition.
};

/// One for each candidate. A repetition lasts about `seconds`.
std::vector<Score> scores(const std::vector<ScoredEngine>& scored_engines,
                          const std::vector<CaseSet>& case_sets, double seconds);

}  // namespace graze::bench
