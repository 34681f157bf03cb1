// The convex figures that outlines are made of. One of size s lies within s of its origin.
#pragma once

#include <cstddef>

#include <graze/geometry.hpp>

namespace graze::sim {

enum class PartKind { disc, square, triangle, pentagon, sector };

inline constexpr std::size_t figure_count = 5;

Geometry geometry_of(PartKind figure, double size);

/// At size 1, of a disc about the origin that the figure holds.
double inradius(PartKind figure);

/// The size at which the figure holds all that is within `pad` of it at `size`. That takes it less than
/// 2.3 pads further.
inline double padded(PartKind figure, double size, double pad) { return size + pad / inradius(figure); }

/// How far it reaches along a unit vector, at size 1.
double support(PartKind figure, Point direction);

}  // namespace graze::sim
