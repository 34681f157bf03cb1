// The outlines that the fast stage treats specially, and those that nearly pass for them.
#pragma once

#include <vector>

#include "fuzz/generate/number_pool.hpp"

namespace graze::fuzz::generate {

/// Corners on an ellipse, from round to a sliver. Most have up to 16, and some a few more.
Ring convex_ring(NumberPool& pool);

/// Convex but for one corner that is a hair in or out, or turning one way throughout but winding twice.
Ring nearly_convex_ring(NumberPool& pool);

Ring spiky_ring(NumberPool& pool);

/// A band of several turns, whose neighbouring edges are far apart along the ring.
Ring spiral_ring(NumberPool& pool);

/// A slice of any sweep, perhaps with its tip cut off: what a sector fits best.
Ring pie_ring(NumberPool& pool);

/// A plate with rows of holes, or rings about one centre.
std::vector<Ring> many_rings(NumberPool& pool);

}  // namespace graze::fuzz::generate
