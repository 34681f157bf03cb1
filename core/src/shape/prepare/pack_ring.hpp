#pragma once

#include <memory>

#include "core/src/shape/prepared_shape.hpp"

namespace graze::prepare {

/// A valid polygon as a PackedRing. Null unless it is a triangle or a convex quadrilateral in the filter's
/// range.
std::shared_ptr<const detail::PreparedShape> pack_ring(const Polygon& polygon);

}  // namespace graze::prepare
