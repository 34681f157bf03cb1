#pragma once

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/choices.hpp"

namespace graze::fuzz::generate {

/// A valid scene of any magnitude. Most have a handful of shapes, and a few have hundreds.
SceneCase any_scene(Choices& choices);

/// This many shapes, all of which teleport in one frame, some in the next, and few in the last.
SceneCase large_scene(Choices& choices, std::size_t shapes);

}  // namespace graze::fuzz::generate
