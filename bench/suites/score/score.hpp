// Each engine's time a query beside its mistakes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/suites/score/engines.hpp"

namespace graze::bench {

/// A length may be off by this much, and not be wrong. A hit and a scene's pairs must be exact.
inline constexpr double rounding = 1e-6;

/// No error is measured beyond this many times the size of the shapes.
inline constexpr double largest_error = 10;

struct Score {
    std::size_t answered = 0;
    std::size_t abstained = 0;
    std::size_t unchecked = 0;  ///< Of the answers, those that the oracles neither confirm nor refute.
    std::size_t wrong = 0;
    std::size_t false_hits = 0;  ///< Among the wrong answers, like the next two.
    std::size_t false_misses = 0;
    std::size_t beyond_promises = 0;
    /// The least tolerance that forgives them all, over the size of the shapes. It is at most 10% too large.
    double worst_error = 0;
    std::size_t timed = 0;            ///< How many cases the time is of.
    std::vector<double> nanoseconds;  ///< The time of a query, in each repetition.
    std::string failure;              ///< Of a command.
};

/// One for each engine.
std::vector<Score> scores(const std::vector<ScoredEngine>& engines, QueryKind ask,
                          const std::vector<CaseSet>& case_sets, const Effort& effort);

}  // namespace graze::bench
