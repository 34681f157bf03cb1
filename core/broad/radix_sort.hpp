#pragma once

#include <cstdint>
#include <numeric>
#include <span>

#include "core/broad/buffer.hpp"

namespace graze::broad {

/// One stable pass of a radix sort. `each(visit)` shows it the items, twice, and `digit` is below `digits`.
template <class Item, class Each, class Digit>
void sort_by_digit(const Each& each, const Digit& digit, std::size_t digits, Buffer<std::uint32_t>& scratch,
                   Item* sorted) {
    std::uint32_t* const places = scratch.reset(digits).data();
    std::fill_n(places, digits, 0);
    each([places, digit](const Item& item) { ++places[digit(item)]; });
    std::exclusive_scan(places, places + digits, places, std::uint32_t{0});
    each([places, digit, sorted](const Item& item) { sorted[places[digit(item)]++] = item; });
}

/// The `each` of a plain list.
template <class Item>
auto each_of(std::span<Item> items) {
    return [items](const auto& visit) {
        for (const Item& item : items) visit(item);
    };
}

}  // namespace graze::broad
