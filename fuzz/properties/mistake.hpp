#pragma once

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// The kind and description of the first mistake in an answer that contradicts an oracle.
Fault mistake_in(const Answer& answer, const oracle::OracleResults& oracle_results);
Fault mistake_in(const oracle::DistanceAnswers& measurement);
Fault mistake_in(const oracle::Objection& objection);

}  // namespace graze::fuzz
