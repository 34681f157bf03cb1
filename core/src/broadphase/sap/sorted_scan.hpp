// Scans a list of boxes that is sorted along one axis, a vector at a time.
//
// Sweep and prune scans one list, and the strips scan one each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include <graze/broadphase.hpp>

#include "core/src/base/workers.hpp"
#include "core/src/broadphase/found_pairs.hpp"
#include "core/src/broadphase/sap/scan_plan.hpp"

namespace graze::broadphase {

/// A box's part in one strip, in steps.
struct alignas(16) ScanEntry {
    std::int32_t start;
    std::int32_t end;
    /// Its bottom times 2¹⁶ plus its top, both from the strip's floor. The bottom is -1 if the box began in
    /// an earlier strip. Two such boxes have met there already, which is all that keeps pairs from repeating.
    std::int32_t across;
    std::uint32_t box;

    static constexpr std::int32_t ceiling = (1 << across_bits) - 1;

    /// For a strip that the box reaches, whose floor is at this step.
    static ScanEntry of(const Steps& steps, std::size_t along, std::int32_t floor, std::uint32_t box) {
        const std::int32_t bottom = std::max(steps.min[1 - along] - floor, -1);
        const std::int32_t top = std::min(steps.max[1 - along] - floor, ceiling);
        return {steps.min[along], steps.max[along], bottom * 65536 + top, box};
    }
};

/// Sorted entries, with each member in an array of its own.
class ScanColumns {
public:
    /// A scan takes up to this many rows at once.
    static constexpr std::size_t block = 16;

    struct View {
        std::size_t count;
        std::int32_t* start;
        std::int32_t* end;
        std::int32_t* bottom;
        std::int32_t* top;
        std::uint32_t* box;
        std::int32_t slack;  ///< The low bits of `start`, which the order ignores.
    };

    /// The entries are in the order of `start >> unsorted_bits`. Up to a block past their end is read.
    void load(std::span<const ScanEntry> sorted, int unsorted_bits);

    const View& view() const { return view_; }

private:
    ReusedList<std::int32_t> storage_;
    View view_{};
};

/// Work, counted in comparisons of two boxes' steps.
struct ScanBudget {
    /// A pair that is found pays for this many.
    static constexpr std::int64_t a_pair = 32;
    /// Asking the doubles costs this many.
    static constexpr std::int64_t a_tie = 24;
    static constexpr std::int64_t endless = std::int64_t{1} << 62;

    std::int64_t left = endless;
};

/// Appends the pairs of each of the `rows`, which are whole blocks, with the entries after it. Gives up and
/// returns false once the budget is spent, or the list overflows.
bool scan_sorted(const ScanColumns& columns, Range rows, std::span<const Box> boxes, ScanBudget& budget,
                 FoundPairs& found);

}  // namespace graze::broadphase
