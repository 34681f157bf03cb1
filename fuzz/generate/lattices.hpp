// Cases on a lattice of five points a side, where several coincidences at once are common.
#pragma once

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/choices.hpp"

namespace graze::fuzz::generate {

Point lattice_point(Choices& choices);
Direction lattice_direction(Choices& choices);
double lattice_radius(Choices& choices);
Turn lattice_turn(Choices& choices);
Sector lattice_sector(Choices& choices, Point center, double radius);

PairCase lattice_pair(Choices& choices);

/// A sweep, or a scene with a cast.
Problem lattice_motion(Choices& choices);

/// A pair, a sweep, or a scene with an escape or a walk.
Problem lattice_contact(Choices& choices);

/// So many bodies in one heap that most of their boxes overlap. Layers keep the pairs few.
SceneCase lattice_heap(Choices& choices);

/// A strip or a square, under shapes of up to thousands of pixels a side.
TerrainCase lattice_terrain(Choices& choices);

}  // namespace graze::fuzz::generate
