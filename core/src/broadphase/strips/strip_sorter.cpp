#include "core/src/broadphase/strips/strip_sorter.hpp"

#include <bit>

#include "core/src/broadphase/radix_sort.hpp"

namespace graze::broadphase {

const ScanColumns& StripSorter::sorted(const StripTable& table, std::size_t strip, const ScanPlan& plan) {
    const std::size_t count = table.entries_in(strip);
    const std::span<const ScanEntry> entries = table.entries_of(strip, gathered_);
    const std::span<ScanEntry> sorted = sorted_.reset(count + ScanColumns::block).first(count);

    // One pass will do where the slots are few, as they are in a strip that is evenly filled.
    if (plan.slots <= std::min(4 * count + tuning_.threshold(128, 0), tuning_.threshold(16384, 64))) {
        const auto slot = [shift = plan.slot_bits](const ScanEntry& entry) { return entry.start >> shift; };
        sort_by_digit(entries, slot, plan.slots, places_, sorted.data());
        columns_.load(sorted, plan.slot_bits);
        return columns_;
    }

    const int bits =
        std::min(static_cast<int>(std::bit_width(count)) + 1, (along_bits - plan.slot_bits + 1) / 2);
    const int unsorted_bits = along_bits - 2 * bits;
    const auto digit_from = [mask = (1 << bits) - 1](int shift) {
        return [mask, shift](const ScanEntry& entry) { return entry.start >> shift & mask; };
    };
    const std::span<ScanEntry> half_sorted = half_sorted_.reset(count);
    const std::size_t digits = std::size_t{1} << bits;
    sort_by_digit(entries, digit_from(unsorted_bits), digits, places_, half_sorted.data());
    sort_by_digit<ScanEntry>(half_sorted, digit_from(unsorted_bits + bits), digits, places_, sorted.data());
    columns_.load(sorted, unsorted_bits);
    return columns_;
}

}  // namespace graze::broadphase
