#pragma once

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// What an overlap and the walks of a scene without frames promise, beyond what the oracles verify.
std::optional<Fault> check_contact_invariants(const Problem& problem);

}  // namespace graze::fuzz
