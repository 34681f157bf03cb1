#pragma once

#include <cstddef>
#include <cstdint>

#include "core/formats/cases/scenario.hpp"

namespace graze::sim {

/// Faces of radius 1 that fill a tenth of a square box, each moving 10 radii a second, for 10 seconds.
/// All have room at the start. The same on every machine.
ScenarioCase random_scenario(std::size_t count, std::uint64_t seed);

}  // namespace graze::sim
