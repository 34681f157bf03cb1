// Forgives an engine its rounding.
//
// With a tolerance T, a mistake counts only in these cases. Exact arithmetic decides the first two.
//
//   - A false hit: the true distance is above T.
//   - A false miss: the shapes are proved to hit after any shift of up to T (overlap.cpp).
//   - A distance: it is off by more than T.
//
// In a scene, each wrong pair is judged so, but no tolerance forgives a pair with a removed shape or one that
// layers forbid. sweeps.hpp has the rules for motion. Nothing is forgiven on a terrain.
#pragma once

#include <optional>

#include "oracle/compare/judge/measurement.hpp"

namespace graze::oracle {

/// Whether it is excusable to say `hit` of a pair, though that is wrong. A false hit is, unless the distance
/// is above the tolerance. A false miss is, unless the shapes are proved to hit after any shift of up to it.
bool is_excusable(const PairCase& pair, bool hit, double tolerance);

/// Whether a sweep's answer, or that to a scene of casts, is right to within the tolerance. A few exact tests
/// around each stated time show that, where a search for the true time takes forty. False for any other
/// problem.
bool is_right_enough(const Answer& answer, const Problem& problem, double tolerance);

/// The answer with each excusable mistake put right, and so the one to judge. With a tolerance of 0, or if
/// the oracles do not agree, it is as it was.
std::optional<Answer> forgiven(std::optional<Answer> answer, const Problem& problem,
                               const OracleResults& oracle_results, double tolerance);

/// Likewise for a distance that is within the tolerance of the oracle's.
DistanceAnswers forgiven(DistanceAnswers measurement, double tolerance);

}  // namespace graze::oracle
