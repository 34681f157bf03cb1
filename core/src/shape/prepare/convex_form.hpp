#pragma once

#include <span>

#include "core/src/filter/form.hpp"

namespace graze::prepare {

/// For a ring that ends with its first point. NoForm unless it is small and surely strictly convex.
filter::Form convex_form(std::span<const Point> ring, bool open, double reach, Tuning tuning);

}  // namespace graze::prepare
