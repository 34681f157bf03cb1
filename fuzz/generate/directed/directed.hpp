// Directed cases: families that are built around one coincidence each, which chance all but never makes.
#pragma once

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/choices.hpp"

namespace graze::fuzz::generate {

PairCase directed_pair(Choices& choices);
SweepCase directed_sweep(Choices& choices);

/// A sweep, or a scene with a cast or a continuous frame.
Problem directed_motion(Choices& choices);

/// A scene with one walk.
SceneCase directed_walk(Choices& choices);

/// An overlap, a sweep or a walk.
Problem directed_contact(Choices& choices);

SceneCase directed_scene(Choices& choices);
TerrainCase directed_terrain(Choices& choices);

}  // namespace graze::fuzz::generate
