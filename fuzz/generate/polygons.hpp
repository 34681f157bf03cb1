#pragma once

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/palette.hpp"

namespace graze::fuzz::generate {

Ring rectangle(Point corner, Point size);

/// Closed. Convex, concave, self-crossing, holed or in many pieces; often dirty, and now and then of many
/// edges.
Polygon any_polygon(Palette& palette);

/// One clean convex ring, but for the odd one that rounding or chance collapses.
Polygon convex_polygon(Palette& palette);

/// Two polygons of about this many edges each, whose teeth interlock all along. They keep apart except at one
/// tooth, where they touch, overlap or just miss.
PairCase zipper(Choices& choices, int edges);

}  // namespace graze::fuzz::generate
