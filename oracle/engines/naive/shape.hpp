// The naive method's five shapes. README.md describes the method, and the faults that are kept on
// purpose.
#pragma once

#include <optional>
#include <variant>

#include "oracle/engines/naive/polygon.hpp"

namespace graze::naive {

using Shape = std::variant<Point, Line, Arc, Sector, Polygon>;

/// Nothing for what the method has no notion of: collections, chains, and polygons that are open, have holes
/// or are not simple.
std::optional<Shape> shape_of(const Geometry& geometry, ShapeOptions options = {});

/// The test of the pair, after the simpler shape is carried into the other's frame.
bool hits(const Shape& a, const RoundedTransform& place_a, const Shape& b, const RoundedTransform& place_b);

/// In constant time: a polygon has the box of its outer bound, and an arc or a sector that of its circle.
Box box_of(const Shape& shape, const RoundedTransform& place);

}  // namespace graze::naive
