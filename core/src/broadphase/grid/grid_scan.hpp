// Compares the entries of one bucket with each other, a vector at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/src/broadphase/grid/grid_entry.hpp"

namespace graze::broadphase {

/// Entry `row` may overlap entry `column + k` for each bit k of `mask`, and this is the cell to report it.
struct Match {
    std::uint32_t row;
    std::uint32_t column;
    std::uint32_t mask;
};

/// A scan reads up to this many values past the last entry, and ignores them.
inline constexpr std::size_t scan_lanes = 32;

/// A bucket's entries with each member in an array of its own.
struct Columns {
    std::size_t count;
    std::uint16_t* min_x;
    std::uint16_t* min_y;
    std::uint16_t* max_x;
    std::uint16_t* max_y;
    std::uint16_t* marks;
};

/// Matches each of the rows from `begin` up to `end` with the entries after it. `out` needs room for a match
/// an entry a row. Returns the end of those written.
Match* scan(const Columns& bucket, std::size_t begin, std::size_t end, Match* out);

}  // namespace graze::broadphase
