#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "core/src/base/compiler.hpp"
#include "core/src/broadphase/reused_list.hpp"

namespace graze::broadphase {

/// Calls `write(i, read(i))` for each i below `count`, in order, but reads a few ahead.
///
/// A processor may hold back every load until it knows where all earlier stores go. Where that depends on a
/// load, as in a histogram, a plain loop runs one item at a time.
template <class Read, class Write>
GRAZE_INLINE void read_then_write(std::size_t count, const Read& read, const Write& write) {
    constexpr std::size_t group = 8;
    std::size_t i = 0;
    for (; i + group <= count; i += group) {
        decltype(read(i)) values[group];
        GRAZE_UNROLL(8)
        for (std::size_t k = 0; k < group; ++k) values[k] = read(i + k);
        GRAZE_UNROLL(8)
        for (std::size_t k = 0; k < group; ++k) write(i + k, values[k]);
    }
    for (; i < count; ++i) write(i, read(i));
}

/// A stable sort by `digit_at(i)`, which is an index into `starts`. Leaves there where each digit's items
/// start. `ranks` is space for a number an item.
template <class Item, class DigitAt>
void counting_sort(std::span<const Item> items, DigitAt digit_at, std::span<std::uint32_t> starts,
                   std::uint32_t* ranks, Item* sorted) {
    std::ranges::fill(starts, 0);
    read_then_write(items.size(), digit_at,
                    [&](std::size_t i, std::uint32_t digit) { ranks[i] = starts[digit]++; });

    std::uint32_t total = 0;
    GRAZE_UNROLL(8)
    for (std::uint32_t& start : starts) total += std::exchange(start, total);
    read_then_write(
        items.size(), [&](std::size_t i) { return starts[digit_at(i)] + ranks[i]; },
        [&](std::size_t i, std::uint32_t place) { sorted[place] = items[i]; });
}

/// One pass of a radix sort. An item's `digit` is below `digits`.
template <class Item, class Digit>
void sort_by_digit(std::span<const Item> items, Digit digit, std::size_t digits,
                   ReusedList<std::uint32_t>& scratch, Item* sorted) {
    const std::span<std::uint32_t> space = scratch.reset(digits + items.size());
    const auto digit_at = [items, digit](std::size_t i) {
        return static_cast<std::uint32_t>(digit(items[i]));
    };
    counting_sort(items, digit_at, space.first(digits), space.data() + digits, sorted);
}

}  // namespace graze::broadphase
