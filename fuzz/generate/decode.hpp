// Any bytes decode to a valid trial. The problem depends on the bytes alone; of the settings, the vector
// target is one of those that this machine has.
#pragma once

#include <cstdint>
#include <span>

#include "fuzz/input/trial.hpp"

namespace graze::fuzz {

Trial decode_pair(std::span<const std::uint8_t> bytes);
Trial decode_distance(std::span<const std::uint8_t> bytes);
Trial decode_scene(std::span<const std::uint8_t> bytes);

/// A sweep or, one time in ten, a scene with casts or continuous frames.
Trial decode_sweep(std::span<const std::uint8_t> bytes);

Trial decode_terrain(std::span<const std::uint8_t> bytes);

/// A seed's large cases are in turn a scene of 100,000 teleporting shapes and two polygons of 10,000 edges.
Trial large_trial(std::uint64_t seed, std::uint64_t number);

}  // namespace graze::fuzz
