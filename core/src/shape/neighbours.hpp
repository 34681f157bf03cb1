#pragma once

#include <algorithm>
#include <array>

#include "core/src/shape/primitives.hpp"

namespace graze::shape {

/// The points before and after a corner. An end of a chain stands in for the one that it lacks.
inline std::array<std::uint32_t, 2> neighbours_of(const PreparedPolygon& polygon, std::uint32_t i) {
    const auto next_ring = std::ranges::upper_bound(polygon.ring_starts, i);
    const std::uint32_t first = *(next_ring - 1);
    const auto last = static_cast<std::uint32_t>(
        (next_ring != polygon.ring_starts.end() ? *next_ring : polygon.points.size()) - 1);
    const std::uint32_t before_first = polygon.filled ? last - 1 : first;
    return {i > first ? i - 1 : before_first, std::min(i + 1, last)};
}

/// Of a ring, whose first edge follows its last.
inline std::uint32_t next_edge(const PreparedPolygon& polygon, std::uint32_t edge) {
    const auto ring = std::ranges::upper_bound(polygon.ring_starts, edge) - 1;
    const auto edges =
        static_cast<std::uint32_t>(polygon.ring(ring - polygon.ring_starts.begin()).size() - 1);
    return *ring + (edge + 1 - *ring) % edges;
}

}  // namespace graze::shape
