#pragma once

#include <span>

#include "core/src/filter/form.hpp"

namespace graze::prepare {

// A ring has its first point again at its end, and no more edges than a loop can hold.

/// All its points are within `size` of the anchor.
fast::Loop loop_of(std::span<const Point> ring, fast::Vector anchor, double size, Tuning tuning);

/// For a closed polygon.
fast::Form loop_form(std::span<const Point> ring, fast::Vector anchor, double reach, Tuning tuning);

}  // namespace graze::prepare
