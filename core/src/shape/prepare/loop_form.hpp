#pragma once

#include <span>

#include "core/src/base/arena.hpp"
#include "core/src/filter/form.hpp"

namespace graze::prepare {

// A ring has its first point again at its end, and no more edges than a loop can hold.

/// All its points are within `size` of the anchor.
const filter::Loop* make_loop(std::span<const Point> ring, filter::Vector anchor, double size, Tuning tuning,
                              Arena& arena);

/// For a closed polygon.
filter::Form loop_form(std::span<const Point> ring, filter::Vector anchor, double reach, Tuning tuning,
                       Arena& arena);

}  // namespace graze::prepare
