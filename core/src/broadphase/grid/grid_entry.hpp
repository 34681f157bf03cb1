#pragma once

#include <cstdint>

namespace graze::broadphase {

/// A box's visit to one cell.
struct alignas(16) GridEntry {
    // Corners in whole steps modulo 2¹⁶, x in the low half. Rounding is monotone, so boxes that overlap still
    // do, and boxes that overlap by a step did before.
    std::uint32_t min;
    std::uint32_t max;
    std::uint32_t box;
    std::uint32_t cell_and_marks;

    // A pair is reported in just one cell: where not both began in an earlier column, nor both in an earlier
    // row.
    static constexpr std::uint32_t began_left = 1;
    static constexpr std::uint32_t began_below = 2;
    /// The box was paired on a finer grid, and is here only to meet larger ones.
    static constexpr std::uint32_t from_finer_grid = 4;
    /// A pair is not reported where both have one of these.
    static constexpr std::uint32_t exclusive_marks = began_left | began_below | from_finer_grid;
    /// The box is so far out that another cell may have the same number.
    static constexpr std::uint32_t far_out = 8;
    static constexpr int mark_bits = 4;

    std::uint32_t cell() const { return cell_and_marks >> mark_bits; }
};

}  // namespace graze::broadphase
