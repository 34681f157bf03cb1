// What the peers ask of a polygon before they take it.
#pragma once

#include <optional>

#include <graze/geometry.hpp>

namespace graze::peers {

/// Whether it includes its edges, and has rings that each have three corners or more.
bool is_plain(const Polygon& polygon);

/// The ring without a last point that repeats the first.
Ring corners_of(Ring ring);

/// The corners of a plain convex polygon, counter-clockwise, if each stands more than `margin` out from the
/// line through its neighbours.
std::optional<Ring> convex_corners(const Polygon& polygon, double margin = 0);

}  // namespace graze::peers
