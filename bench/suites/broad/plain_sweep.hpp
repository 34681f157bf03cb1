#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include <graze/geometry.hpp>

namespace graze::bench {

/// Calls `visit(i, j)` once for each overlapping pair. It gives the right answers, so it is no engine in the
/// benchmarks and is short enough to be read and believed.
///
/// It sweeps horizontal bands one by one. A pair belongs to the band in which the higher of the two begins.
template <class Visit>
void plain_sweep(std::span<const Box> boxes, const Visit& visit) {
    std::vector<double> borders(std::lround(std::sqrt(boxes.size()) / 8));
    for (std::size_t i = 0; i < borders.size(); ++i)
        borders[i] = boxes[i * boxes.size() / borders.size()].min.y;
    std::ranges::sort(borders);
    const auto band_at = [&](double y) -> std::size_t {
        return std::ranges::upper_bound(borders, y) - borders.begin();
    };

    struct Member {
        Box box;
        std::uint32_t position;
        bool begins_here;
    };
    std::vector<std::vector<Member>> bands(borders.size() + 1);
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        const std::size_t first = band_at(boxes[i].min.y);
        for (std::size_t band = first;
             band == first || (band < bands.size() && borders[band - 1] <= boxes[i].max.y); ++band)
            bands[band].push_back({boxes[i], i, band == first});
    }

    for (std::vector<Member>& band : bands) {
        std::ranges::sort(band, {}, [](const Member& member) { return member.box.min.x; });
        for (auto a = band.begin(); a != band.end(); ++a) {
            for (auto b = a + 1; b != band.end() && b->box.min.x <= a->box.max.x; ++b) {
                const bool meet =
                    std::max(a->box.min.y, b->box.min.y) <= std::min(a->box.max.y, b->box.max.y);
                if (meet && (a->begins_here || b->begins_here)) visit(a->position, b->position);
            }
        }
    }
}

}  // namespace graze::bench
