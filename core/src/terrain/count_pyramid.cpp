#include "core/src/terrain/count_pyramid.hpp"

#include "core/src/base/counts.hpp"

namespace graze::terrain {

CountPyramid::CountPyramid(const Rect& bounds) : tiles_(tiles_over(bounds.x).end, tiles_over(bounds.y).end) {
    for (const Tier* top = &tiles_; top->counts.size() > 4;)
        top = &above_.emplace_back((top->columns + 1) / 2, (top->bands + 1) / 2);
}

std::size_t CountPyramid::bytes() const {
    std::size_t cells = tiles_.counts.capacity();
    for (const Tier& tier : above_) cells += tier.counts.capacity();
    return cells * sizeof(std::uint16_t);
}

void CountPyramid::tell_tiers_above(int column, int band, bool has_opened) {
    for (Tier& tier : above_) {
        exact::count(&exact::Counts::boxes);
        std::uint16_t& count = tier.at(column /= 2, band /= 2);
        count += has_opened ? 1 : -1;
        if (count > (has_opened ? 1 : 0)) return;
    }
}

}  // namespace graze::terrain
