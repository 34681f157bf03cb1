#pragma once

#include <span>

#include <graze/pose.hpp>

#include "core/src/numeric/sign.hpp"
#include "core/src/numeric/vec.hpp"

namespace graze::prepare {

/// The way from one vector to another, each a rounded difference of two points. Zero unless it is sure.
exact::Sign sure_turn(exact::Vec<double> before, exact::Vec<double> after);

/// The way that a ring of these corners turns at each, if it surely does so and goes round just once. Else
/// zero.
exact::Sign convex_winding(std::span<const Point> corners);

}  // namespace graze::prepare
