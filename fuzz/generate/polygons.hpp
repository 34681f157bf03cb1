#pragma once

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/number_pool.hpp"

namespace graze::fuzz::generate {

Ring rectangle(Point corner, Point size);

/// Closed. Convex, concave, self-crossing, holed or in many pieces; often dirty, and now and then of many
/// edges.
Polygon any_polygon(NumberPool& pool);

/// One clean convex ring, but for the odd one that rounding or chance collapses.
Polygon convex_polygon(NumberPool& pool);

/// Two polygons of about this many edges each, whose teeth interlock all along. They keep apart except at one
/// tooth, where they touch, overlap or just miss.
PairCase interlocked_polygons(Choices& choices, int edges);

}  // namespace graze::fuzz::generate
