// Compares the entries of each bucket with each other, a vector at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/src/base/workers.hpp"
#include "core/src/broadphase/grid/grid_entry.hpp"
#include "core/src/broadphase/reused_list.hpp"

namespace graze::broadphase {

/// A *band* is a run of 2 to this power buckets, which stays in the cache.
inline constexpr int band_bits = 6;
inline constexpr std::size_t band_size = std::size_t{1} << band_bits;

/// A scan takes up to this many rows at once.
inline constexpr std::size_t scan_lanes = 32;

/// The entries of some buckets, with each side and the low half of `cell_and_marks` in an array of their own.
class GridColumns {
public:
    struct View {
        std::span<const GridEntry> entries;
        std::uint16_t* lanes;  ///< The five arrays, `pitch` apart.
        std::size_t pitch;
    };

    /// The buckets are one band's. Up to 16 entries past their end are read.
    void load(std::span<const GridEntry> entries);

    /// Appends the pairs that the rows are to report with the later entries of their buckets. The steps
    /// decide, or where they cannot, the doubles. Returns how many pairs the steps proposed.
    std::size_t scan(Range rows, std::span<const Box> boxes, ReusedList<BoxPair>& found) const;

private:
    ReusedList<std::uint16_t> storage_;
    View view_{};
};

}  // namespace graze::broadphase
