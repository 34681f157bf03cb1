// The invariants of a World, beyond the pairs and queries that a scene's answer holds.
#pragma once

#include <optional>

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// Plays the scene as several kinds of caller would, and holds all that the world tells them against `right`:
/// events, lists, queries between frames, ids, values, poses, the size of the cache and a recording.
std::optional<Fault> check_world_invariants(const SceneCase& scene, const Settings& settings,
                                            const SceneAnswer& right);

}  // namespace graze::fuzz
