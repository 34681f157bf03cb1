// The invariants of a Broadphase on bare boxes, which no case tests.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include <graze/broadphase.hpp>

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// `Broadphase::pairs`, told which boxes changed.
using BoxPairer =
    std::function<std::span<const BoxPair>(std::span<const Box>, std::span<const std::uint32_t>)>;

/// Plays the scene's moves on its shapes' boxes, a few at a time, and holds each list of pairs against a
/// plain loop. One call is spoiled, and must be refused without harm to the next.
std::optional<Fault> check_box_invariants(const SceneCase& scene, const BoxPairer& pairs_of);

/// The same, of graze's own.
std::optional<Fault> check_box_invariants(const SceneCase& scene, const Settings& settings);

}  // namespace graze::fuzz
