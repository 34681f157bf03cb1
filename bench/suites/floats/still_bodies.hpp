#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "bench/suites/floats/grid.hpp"

namespace graze::bench::floats {

/// Convex polygons in the world's coordinates, each listed in every cell of a square grid that its box meets.
struct StillBodies {
    /// All lie within `field`, which is square.
    StillBodies(std::span<const Ring> rings, const Box& field, float cell_side);

    int cell_at(float offset) const { return std::clamp(static_cast<int>(offset * scale), 0, side - 1); }

    std::span<const std::uint32_t> listed(int row, int column) const {
        const std::uint32_t* const start = &starts[row * side + column];
        return {members.data() + start[0], members.data() + start[1]};
    }

    Vec origin;
    float scale;  ///< Cells a unit.
    int side;     ///< In cells.
    std::vector<Convex> polygons;
    std::vector<Bounds> boxes;
    std::vector<std::uint32_t> starts;
    std::vector<std::uint32_t> members;
};

}  // namespace graze::bench::floats
