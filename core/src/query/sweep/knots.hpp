// A *knot* is a point where two edges of an open polygon cross. A piece that cuts an edge is a hit, save
// perhaps for an instant when it does so just at a knot. That instant is no event.
#pragma once

#include <cstddef>

#include "core/src/query/intersect/outline.hpp"

namespace graze::sweep {

/// Zero unless two pieces cross at a knot. Then it is at least the number of moments at which they can, if
/// they ever cease to: a piece passes a point at most twice.
std::size_t knot_moments(const narrow::Outline& first, const narrow::Outline& second);

}  // namespace graze::sweep
