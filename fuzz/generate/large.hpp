#pragma once

#include <cstdint>

#include "fuzz/input/trial.hpp"

namespace graze::fuzz {

/// A seed's large cases are in turn a scene of 100,000 teleporting shapes and two polygons of 10,000 edges.
Trial large_trial(std::uint64_t seed, std::uint64_t number);

}  // namespace graze::fuzz
