// A *self-crossing* is a point where two edges of an open polygon cross. A piece that cuts an edge is a hit,
// save perhaps for an instant when it does so just at a self-crossing. That instant is no event.
#pragma once

#include <cstddef>

#include "core/src/query/intersect/boundary.hpp"

namespace graze::sweep {

/// Zero unless two pieces cross at a self-crossing. Then it is at least the number of moments at which they
/// can, if they ever cease to: a piece passes a point at most twice.
std::size_t self_crossing_moments(const intersect::Boundary& first, const intersect::Boundary& second);

}  // namespace graze::sweep
