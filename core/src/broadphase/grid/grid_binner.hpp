#pragma once

#include <atomic>
#include <span>

#include "core/src/broadphase/bin_table.hpp"
#include "core/src/broadphase/box_check.hpp"
#include "core/src/broadphase/grid/grid_entry.hpp"
#include "core/src/broadphase/grid/grid_plan.hpp"

namespace graze::broadphase {

/// Gives each box that fits an entry in every cell that it covers.
class GridBinner {
public:
    /// A table of one chunk is spared a second sort.
    static std::size_t chunk_size(std::size_t /*boxes*/) { return 32768; }

    struct BinningInput {
        BoxChoice order;  ///< Of all boxes.
        std::size_t own;  ///< Those after so many are from finer grids.
        Validation validation;
        const GridPlan& plan;
        int bin_bits;                     ///< A bin is a run of 2 to this power buckets.
        std::span<std::uint8_t> misfits;  ///< Gets a 1 at the position of each box that does not fit.
        std::atomic<bool>& has_misfits;
    };

    /// It never gives up. Throws InvalidInput for a bad box.
    bool bin(const BinningInput& job, Range range, BinChunk<GridEntry>& chunk);

private:
    ReusedList<GridEntry> unsorted_;
    ReusedList<std::uint32_t> ranks_;
};

using GridTable = BinTable<GridEntry, GridBinner>;

}  // namespace graze::broadphase
