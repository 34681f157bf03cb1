// What a World promises of continuous frames, beyond the pairs that a scene's answer holds.
#pragma once

#include "fuzz/properties/trial.hpp"

namespace graze::fuzz {

/// The first promise that the library breaks: that contacts come earliest first, with their right times,
/// points and normals; and that to all other calls a slide is like a move.
std::optional<Fault> broken_slide_promise(const SceneCase& scene, const Settings& settings);

}  // namespace graze::fuzz
