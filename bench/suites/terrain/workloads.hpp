#pragma once

#include "bench/suites/terrain/engine.hpp"

namespace graze::bench {

/// Layers of rough hills, 256 rows apart, with room for a crater between them.
Mask hills(int side);

/// Four bytes a pixel.
std::vector<std::uint8_t> rgba_of(const Mask& mask);

/// A ragged blot and a star of 16 edges, each as large as a region. It has no image.
EditInputs edit_inputs();

/// At random all over the terrain. Each place comes twice, half a pass apart: once to fill and once to carve.
std::vector<Placement> edit_placements(int side, std::size_t count);

/// Discs within ten pixels of resting on the ground, of which every other one hits.
std::vector<Placement> query_placements(const Mask& ground, std::size_t count);

}  // namespace graze::bench
