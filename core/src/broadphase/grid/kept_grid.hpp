#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/src/broadphase/found_pairs.hpp"
#include "core/src/broadphase/grid/grid_plan.hpp"

namespace graze::broadphase {

/// A grid that is kept between frames, and takes an insertion, a removal or a look-up in O(1).
///
/// A box lies in the cell of its least corner alone, so a look-up also goes as far left and down as the
/// largest box is long. That suits only boxes of like size that are not crowded. A function returns false
/// when it meets others, and the grid must then be built anew.
class KeptGrid {
public:
    /// A bucket is a chain of these.
    static constexpr std::size_t width = 16;

    /// In steps modulo 2¹⁶.
    struct alignas(64) Node {
        std::array<std::uint16_t, width> min_x, min_y, max_x, max_y;

        void set(std::size_t i, const CellBox& box) {
            min_x[i] = static_cast<std::uint16_t>(box.x.min);
            min_y[i] = static_cast<std::uint16_t>(box.y.min);
            max_x[i] = static_cast<std::uint16_t>(box.x.max);
            max_y[i] = static_cast<std::uint16_t>(box.y.max);
        }
    };

    struct Link {
        std::uint32_t next = 0;   ///< 0 ends a chain.
        std::uint32_t taken = 0;  ///< A bit a box.
    };

    struct Table {
        GridPlan plan;
        std::int64_t widest = 0;  ///< Of all boxes so far, in steps.
        std::int64_t tallest = 0;
        std::vector<Node> nodes;  ///< The first of each bucket's, and then the others.
        std::vector<Link> links;  ///< Of those in use.
        std::vector<std::array<std::uint32_t, width>> positions;
    };

    /// Replaces everything with the whole list, which is not empty.
    bool build(std::span<const Box> boxes, Tuning tuning);

    /// With no positions, the boxes are the whole list.
    bool insert(std::span<const Box> boxes, std::span<const std::uint32_t> positions);
    void erase(std::uint32_t position);

    /// Appends {`first` + position in `asked`, position in `boxes`} for those that overlap. What the grid
    /// holds must be in `boxes` as it was inserted. Threads may search at once.
    bool find(std::span<const Box> asked, std::uint32_t first, std::span<const Box> boxes,
              FoundPairs& found) const;

private:
    bool insert(const CellBox& box, std::uint32_t bucket, std::uint32_t position);

    Table table_;
    std::vector<std::uint32_t> places_;  ///< By position.
};

}  // namespace graze::broadphase
