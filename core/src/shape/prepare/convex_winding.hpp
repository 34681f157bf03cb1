#pragma once

#include <span>

#include <graze/pose.hpp>

#include "core/src/numeric/sign.hpp"

namespace graze::prepare {

/// The way that a ring of these corners turns at each, if it surely does so and goes round just once. Else
/// zero.
exact::Sign convex_winding(std::span<const Point> corners);

}  // namespace graze::prepare
