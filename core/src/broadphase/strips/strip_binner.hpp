#pragma once

#include <span>

#include "core/src/broadphase/sap/sorted_scan.hpp"

namespace graze::broadphase {

/// Whether boxes come straight from a user, or are known to be valid.
enum class Trust { checked_already, to_be_checked };

enum class BinResult { all, bad_box, too_many_copies };

/// The entries of a range of boxes, in the order of their strips.
struct alignas(64) StripChunk {
    Buffer<ScanEntry> entries;
    Buffer<std::uint32_t> starts;  ///< Of each strip's run, and the end of the last.

    std::span<const ScanEntry> run(std::size_t strip) const {
        const ScanEntry* const first = entries.items().data();
        return {first + starts.items()[strip], first + starts.items()[strip + 1]};
    }
};

/// Gives each box an entry in every strip that it reaches.
class StripBinner {
public:
    /// Entries in the order of their making, each with its strip.
    struct Unsorted {
        Buffer<ScanEntry> entries;
        Buffer<std::uint32_t> strips;
    };

    BinResult bin(std::span<const Box> boxes, Range range, Trust trust, const ScanPlan& plan,
                  StripChunk& chunk);

private:
    Unsorted unsorted_;
    Buffer<std::uint32_t> ranks_;
};

}  // namespace graze::broadphase
