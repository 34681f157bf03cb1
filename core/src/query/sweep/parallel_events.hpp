#pragma once

#include "core/src/query/sweep/event.hpp"

namespace graze::sweep {

/// Inside if `a` is later, for two events of a slide at parallel edges, or at corners, of shapes that are
/// turned alike. That is how a box lands on tiles. Unsure of any others.
Fit order_if_parallel(const Event& a, const Event& b);

}  // namespace graze::sweep
