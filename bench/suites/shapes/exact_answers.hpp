// The exact answers that the benchmarks are checked against. They owe nothing to the library.
#pragma once

#include <cstddef>

#include <graze/geometry.hpp>

namespace graze::bench {

/// The fewest tests in a sample, however dear they are.
inline constexpr std::size_t least_sample = 8;

/// By the CGAL oracle, in a time that grows with the sum of the shapes' edges.
bool oracle_hits(const Geometry& a, const Pose& pose_a, const Geometry& b, const Pose& pose_b);

/// What a shape adds to the cost of that, in the unit of `Effort::oracle_edges`.
std::size_t oracle_cost(const Geometry& shape);

}  // namespace graze::bench
