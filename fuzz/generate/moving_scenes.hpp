#pragma once

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/choices.hpp"
#include "fuzz/input/shape_constraints.hpp"

namespace graze::fuzz::generate {

/// A valid scene of any magnitude, with a cast or a continuous frame.
SceneCase moving_scene(Choices& choices);

/// A valid sweep or, one time in ten, such a scene.
Problem any_motion(Choices& choices, const ShapeConstraints& constraints = {});

}  // namespace graze::fuzz::generate
