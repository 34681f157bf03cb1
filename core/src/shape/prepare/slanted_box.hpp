#pragma once

#include <optional>

#include "core/src/shape/prepared_shape.hpp"

namespace graze::prepare {

/// A rectangle that holds a shape which is not empty, if one is under a quarter as wide as the shape's box.
/// Its rotor is off by at most 5u.
std::optional<shape::OrientedBox> slanted_box(const detail::PreparedShape& shape,
                                              std::span<const shape::Part> parts);

// A PackedRing has no room for that rectangle, so it keeps only the diagonal of its box along which it lies.

enum class Slant { none, rising, falling };

Slant slant_of_ring(const detail::PreparedShape& packed);
shape::OrientedBox box_along_diagonal(const detail::PreparedShape& packed, bool falling);

}  // namespace graze::prepare
