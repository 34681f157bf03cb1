#pragma once

#include "fuzz/trial/trial.hpp"

namespace graze::fuzz {

/// Runs a scenario, with a low limit on bounces, and holds it to the laws of a simulation. No oracle
/// foretells its end, so without a fault the outcome's answers are to the question whether anything ever hit.
Outcome try_scenario(const ScenarioCase& scenario);

}  // namespace graze::fuzz
