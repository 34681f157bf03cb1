// A shape keeps no second copy of its points, so a recording gets them from its parts.
#pragma once

#include "core/src/shape/prepared_shape.hpp"

namespace graze::shape {

/// The same, with an empty polygon for every polygon and chain.
Geometry without_points(const Geometry& geometry);

/// What it was made from, or the same set in a plainer form: it may lack repeated points, empty rings, and a
/// collection around one triangle. A chain that adds nothing to it is an empty polygon.
Geometry source_of(const detail::PreparedShape& shape);

}  // namespace graze::shape
