// What a simulation's numbers must add up to.
#pragma once

#include <optional>

#include "fuzz/properties/run_snapshot.hpp"
#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// Of one step, with its bounce if it has one: bodies go where their velocities take them, only a bounce
/// changes those, and it keeps momentum and energy. The counts and generations tally.
std::optional<Fault> check_mechanics(const ScenarioCase& scenario, const RunSnapshot& before,
                                     const std::optional<sim::Bounce>& bounce, const RunSnapshot& after);

}  // namespace graze::fuzz
