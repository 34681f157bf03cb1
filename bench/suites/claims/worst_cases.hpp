// Shapes that come near each other at every edge and never touch, so that no test can end early.
#pragma once

#include <cstddef>

#include <graze/geometry.hpp>

#include "bench/harness/random.hpp"

namespace graze::bench::claims {

/// Teeth 1 wide and 2 tall on a triangular back. It takes an even number of edges.
Geometry comb(Random& random, std::size_t edges);

/// Turns a comb like `a` round, and pushes its teeth in between those of `a`.
Pose meshed(Random& random, const Geometry& a, Pose& pose_a, const Geometry& b);

/// A band round nine tenths of the unit circle.
Geometry collar(Random& random, std::size_t edges);

/// The disc about the origin that clears the inner edges of such a collar by 1e-9.
Geometry neck(Random& random, std::size_t edges);

/// One turn of a spiral band, with 4·`copies` edges. It is clear of itself turned by any multiple of
/// 1/`copies` of a turn.
Polygon strand(std::size_t copies);

}  // namespace graze::bench::claims
