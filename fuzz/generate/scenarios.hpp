#pragma once

#include "core/formats/cases/scenario.hpp"
#include "fuzz/generate/choices.hpp"

namespace graze::fuzz::generate {

/// A few bodies that graze, jam, meet at once or wait for room, at any scale of length and time.
ScenarioCase any_scenario(Choices& choices);

}  // namespace graze::fuzz::generate
