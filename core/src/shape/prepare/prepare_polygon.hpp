#pragma once

#include "core/src/base/arena.hpp"
#include "core/src/base/tuning.hpp"
#include "core/src/shape/primitives.hpp"

namespace graze::prepare {

// For an empty shape the result has no points and no tree.
shape::PreparedPolygon prepare_polygon(const Polygon& polygon, Tuning tuning, Arena& arena);
shape::PreparedPolygon prepare_chain(const Chain& chain, Tuning tuning, Arena& arena);

/// The most that rings can take, whatever points they repeat.
struct RingCounts {
    RingCounts(std::span<const Ring> all, bool filled, Tuning tuning);

    std::size_t rings = 0;
    std::size_t points = 0;
    std::size_t leaves = 0;
};

}  // namespace graze::prepare
