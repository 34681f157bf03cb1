#pragma once

#include <span>

#include "core/src/base/arena.hpp"
#include "core/src/filter/form.hpp"
#include "core/src/numeric/sign.hpp"

namespace graze::prepare {

struct ConvexRing {
    std::span<const Point> corners;  ///< Each once. They must outlive the form.
    exact::Sign winding;             ///< Their `convex_winding`.
    Box box;
    bool open = false;
};

/// Fills a block for every four corners, and leaves the hull's loop null. NoForm if the winding is zero.
filter::Form hull_form(const ConvexRing& ring, double reach, filter::Hull::EdgeBlock* blocks);

/// The whole form, or NoForm if the ring is large. The first corner must follow the last once more in memory.
filter::Form convex_form(const ConvexRing& ring, double reach, Tuning tuning, Arena& arena);

}  // namespace graze::prepare
