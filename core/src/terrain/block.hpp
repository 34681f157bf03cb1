// The quadtree that queries descend. It is never stored: the summary and the bits tell what is in it.
#pragma once

#include <array>

#include "core/src/shape/prepared_shape.hpp"
#include "core/src/terrain/pixel_store.hpp"

namespace graze::terrain {

/// A square of 2^level pixels a side, whose corner is a multiple of that.
struct Block {
    Pixel corner;
    int level = 0;

    int side() const { return 1 << level; }
    Rect rect() const { return {{corner.x, corner.x + side()}, {corner.y, corner.y + side()}}; }

    /// Itself and the three that follow it.
    std::array<Block, 4> with_neighbours() const {
        const auto [x, y] = corner;
        return {
            {*this, {{x + side(), y}, level}, {{x, y + side()}, level}, {{x + side(), y + side()}, level}}};
    }

    std::array<Block, 4> quarters() const { return Block{corner, level - 1}.with_neighbours(); }

    /// At this pose, `square()` is the union of its pixels' squares.
    Pose pose() const { return {.at = box_of(rect()).min}; }
    const detail::PreparedShape& square() const;
};

/// The smallest four that cover a rectangle, which is not empty.
std::array<Block, 4> blocks_over(const Rect& rect);

/// False only if the block has no solid pixel within the rectangle. Up to the size of a tile, exactly then.
bool may_have_solid(const PixelStore& store, const Block& block, const Rect& rect);

}  // namespace graze::terrain
