#pragma once

#include <graze/geometry.hpp>

namespace graze::oracle {

/// The largest coordinate or radius, in the shape or any of its poses.
double largest_length(const Placed& shape);

}  // namespace graze::oracle
