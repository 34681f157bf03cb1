#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <graze/geometry.hpp>

namespace graze::bench {

/// Calls `visit(i, j)` once for each overlapping pair. It gives the right answers, so it is no engine in the
/// race and is short enough to be read and believed.
template <class Visit>
void plain_sweep(std::span<const Box> boxes, const Visit& visit) {
    std::vector<std::pair<Box, std::uint32_t>> sorted;
    sorted.reserve(boxes.size());
    for (const Box& box : boxes) sorted.emplace_back(box, sorted.size());
    std::ranges::sort(sorted, {}, [](const auto& each) { return each.first.min.x; });

    for (auto a = sorted.begin(); a != sorted.end(); ++a) {
        const Box box = a->first;
        for (auto b = a + 1; b != sorted.end() && b->first.min.x <= box.max.x; ++b) {
            if (std::max(box.min.y, b->first.min.y) <= std::min(box.max.y, b->first.max.y))
                visit(a->second, b->second);
        }
    }
}

}  // namespace graze::bench
