#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/src/terrain/bitmap.hpp"

namespace graze::terrain {

/// A pyramid of counts. The lowest tier has the solid pixels of each tile, and each tier above has how many
/// of the four cells below are not empty. So a change climbs only as far as it empties or opens a cell.
class CountPyramid {
public:
    static constexpr int full_tile = tile_side * tile_side;

    /// Of a terrain with nothing solid.
    explicit CountPyramid(const Rect& bounds);

    std::uint64_t solid_count() const { return solid_count_; }
    int solid_in(int column, int band) const { return tiles_.at(column, band); }

    /// Whether the tile is already all that a mode could make it.
    bool is_saturated(int column, int band, Paint mode) const {
        return solid_in(column, band) == (mode == Paint::fill ? full_tile : 0);
    }

    /// Of a cell that is 2^`tier` tiles wide and begins within the terrain. `tier` is at least 1.
    bool has_solid(int tier, int column, int band) const {
        return tier > static_cast<int>(above_.size()) ? solid_count_ > 0
                                                      : above_[tier - 1].at(column, band) > 0;
    }

    void set(int column, int band, int solid) {
        std::uint16_t& count = tiles_.at(column, band);
        if ((count == 0) != (solid == 0)) tell_tiers_above(column, band, solid > 0);
        solid_count_ = solid_count_ - count + solid;
        count = static_cast<std::uint16_t>(solid);
    }

    std::size_t bytes() const;

    bool operator==(const CountPyramid&) const = default;

private:
    struct Tier {
        Tier(int across, int down) : columns(across), bands(down), counts(std::size_t{1} * across * down) {}

        std::uint16_t& at(int column, int band) { return counts[band * columns + column]; }
        std::uint16_t at(int column, int band) const { return counts[band * columns + column]; }

        bool operator==(const Tier&) const = default;

        int columns;
        int bands;
        std::vector<std::uint16_t> counts;
    };

    void tell_tiers_above(int column, int band, bool has_opened);

    Tier tiles_;
    std::vector<Tier> above_;
    std::uint64_t solid_count_ = 0;
};

}  // namespace graze::terrain
