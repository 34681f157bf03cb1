// The invariants of a World in continuous frames, beyond the pairs that a scene's answer holds.
#pragma once

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// The first invariant that the library breaks: that contacts come earliest first, with their right times,
/// points and normals; and that to all other calls a slide is like a move.
std::optional<Fault> check_slide_invariants(const SceneCase& scene, const Settings& settings);

}  // namespace graze::fuzz
