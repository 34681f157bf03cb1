#pragma once

#include "fuzz/generate/palette.hpp"
#include "fuzz/properties/kind.hpp"

namespace graze::fuzz::generate {

Kind any_kind(Choices& choices);

/// Closed, and degenerate now and then.
Geometry any_shape(Kind kind, Palette& palette);

/// Of any kind in the palette's repertoire.
Geometry any_fitting_shape(Palette& palette);

/// What games are mostly made of: a convex polygon, a disc, or now and then a point or segment.
Geometry game_shape(Palette& palette);

/// Opens most areas; of a sector, any set of pieces.
void open_some(Geometry& geometry, Choices& choices);

}  // namespace graze::fuzz::generate
