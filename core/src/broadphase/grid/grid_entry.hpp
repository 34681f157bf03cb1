#pragma once

#include <cstdint>

namespace graze::broadphase {

/// A cell is 2⁸ steps wide.
inline constexpr int step_bits = 8;

/// A box's visit to one cell.
struct GridEntry {
    // The box in whole steps, modulo 2¹⁶. Rounding is monotone, so boxes that overlap still do.
    std::uint16_t min_x;
    std::uint16_t min_y;
    std::uint16_t max_x;
    std::uint16_t max_y;
    std::uint32_t box;
    std::uint32_t bucket_and_marks;

    // A pair is reported in just one cell: where not both began in an earlier column, nor both in an earlier
    // row.
    static constexpr std::uint32_t began_left = 1;
    static constexpr std::uint32_t began_below = 2;
    /// The box was paired on a finer grid, and is here only to meet larger ones.
    static constexpr std::uint32_t from_finer_grid = 4;
    static constexpr int mark_bits = 3;

    std::uint32_t bucket() const { return bucket_and_marks >> mark_bits; }
    std::uint16_t marks() const { return bucket_and_marks & ((1U << mark_bits) - 1); }

    // How many more cells it covers than one.
    unsigned more_columns() const {
        return static_cast<std::uint8_t>((max_x >> step_bits) - (min_x >> step_bits));
    }
    unsigned more_rows() const {
        return static_cast<std::uint8_t>((max_y >> step_bits) - (min_y >> step_bits));
    }
};

}  // namespace graze::broadphase
