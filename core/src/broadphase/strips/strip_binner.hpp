#pragma once

#include <algorithm>
#include <span>

#include "core/src/broadphase/bin_table.hpp"
#include "core/src/broadphase/box_check.hpp"
#include "core/src/broadphase/sap/sorted_scan.hpp"

namespace graze::broadphase {

/// Gives each box an entry in every strip that it reaches.
class StripBinner {
public:
    /// Its own lists are for one chunk, so they stay small beside the table.
    static std::size_t chunk_size(std::size_t boxes) {
        return std::clamp<std::size_t>(boxes / 4, 4096, 16384);
    }

    struct BinningInput {
        std::span<const Box> boxes;
        Validation validation;
        const ScanPlan& plan;
    };

    /// Entries in the order of their making, each with its strip.
    struct Unsorted {
        ReusedList<ScanEntry> entries;
        ReusedList<std::uint32_t> strips;
    };

    /// False if the boxes reach too many strips. Throws InvalidInput for a bad one.
    bool bin(const BinningInput& job, Range range, BinChunk<ScanEntry>& chunk);

private:
    Unsorted unsorted_;
    ReusedList<std::uint32_t> ranks_;
};

using StripTable = BinTable<ScanEntry, StripBinner>;

}  // namespace graze::broadphase
