// Holds a subject's distance against the oracle's enclosure and against what the case expects.
#pragma once

#include "oracle/compare/judge/judge.hpp"
#include "oracle/distance/distance_oracle.hpp"

namespace graze::oracle {

struct DistanceAnswers {
    std::optional<Distance> subject;  ///< Nothing if it abstained.
    std::optional<DistanceResult> oracle;
};

/// `oracle_results` are those on the pair itself. Nothing if they cannot say whether it hits when closed.
std::optional<DistanceResult> ask_distance(const PairCase& pair, const OracleResults& oracle_results);

/// A subject must never give 0 for a miss. What a case expects need only be within the tolerance.
Verdict judge(const DistanceAnswers& measurement, const std::optional<Distance>& expected = {});

}  // namespace graze::oracle
