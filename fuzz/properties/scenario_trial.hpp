#pragma once

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// Runs a scenario, with a low limit on bounces, and holds it to the invariants of a simulation. No oracle
/// foretells its end, so without a fault the outcome's answers are to the question whether anything ever hit.
/// A run that is refused is held to the invariants up to there, and then has no answer, so it counts as
/// unchecked.
Outcome try_scenario(const ScenarioCase& scenario);

}  // namespace graze::fuzz
