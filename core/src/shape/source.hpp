// A shape keeps no second copy of its points, so a recording gets them from its parts.
#pragma once

#include "core/src/shape/prepared_shape.hpp"

namespace graze::shape {

/// The same, with every polygon and chain emptied.
Geometry without_points(const Geometry& geometry);

/// What it was made from, or the same set in a plainer form: it may lack repeated points, empty rings, and a
/// collection around one triangle.
Geometry source_of(const detail::PreparedShape& shape);

}  // namespace graze::shape
