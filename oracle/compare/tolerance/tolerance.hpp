// Forgives an engine its rounding.
#pragma once

#include <optional>

#include "oracle/compare/judge/measurement.hpp"

namespace graze::oracle {

/// Throws InvalidInput unless it is finite and not negative.
void validate_tolerance(double tolerance);

/// Whether it is excusable to say `hit` of a pair, though that is wrong. A false hit is, unless the gap is
/// above the tolerance. A false miss is, unless the shapes are proved to hit after any shift of up to it.
bool is_excusable(const PairCase& pair, bool hit, double tolerance);

/// As `ask_oracles`. Of an engine that may round, they ask no point or normal.
Opinions opinions_on(const Problem& problem, const std::optional<Answer>& claim, double tolerance);

/// The answer with each excusable mistake put right, and so the one to judge. With a tolerance of 0, or if
/// the oracles do not agree, it is as it was.
std::optional<Answer> forgiven(std::optional<Answer> answer, const Problem& problem, const Opinions& opinions,
                               double tolerance);

/// Likewise for a distance that is within the tolerance of the oracle's.
Measurement forgiven(Measurement measurement, double tolerance);

}  // namespace graze::oracle
