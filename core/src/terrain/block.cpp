#include "core/src/terrain/block.hpp"

#include <bit>
#include <vector>

#include "core/src/shape/prepare/prepare.hpp"

namespace graze::terrain {
namespace {

std::vector<Shape> squares_by_level() {
    std::vector<Shape> squares;
    for (int side = 1; side <= max_terrain_side; side *= 2) {
        const double far = side;
        squares.emplace_back(Polygon{{{{0, 0}, {far, 0}, {far, far}, {0, far}}}});
    }
    return squares;
}

}  // namespace

const detail::PreparedShape& Block::square() const {
    static const std::vector<Shape> squares = squares_by_level();
    return detail::ShapeAccess::prepared(squares[level]);
}

std::array<Block, 4> blocks_over(const Rect& rect) {
    const auto level = static_cast<int>(std::bit_width(std::max(rect.x.size(), rect.y.size()) - 1U));
    return Block{{rect.x.begin >> level << level, rect.y.begin >> level << level}, level}.with_neighbours();
}

bool may_have_solid(const PixelStore& store, const Block& block, const Rect& rect) {
    const Rect part = block.rect() & rect;
    if (part.empty()) return false;
    exact::count(&exact::Counts::boxes);
    const auto [x, y] = block.corner;
    if (block.level > tile_level)
        return store.pyramid.has_solid(block.level - tile_level, x >> block.level, y >> block.level);

    const int column = x >> tile_level;
    const int in_tile = store.pyramid.solid_in(column, y >> tile_level);
    if (in_tile == 0 || in_tile == CountPyramid::full_tile) return in_tile > 0;
    const Word* words = store.bits.column(column);
    Word any = 0;
    for (int row = part.y.begin; row < part.y.end; ++row) any |= words[row];
    return (any & bits_of(part.x, column)) != 0;
}

}  // namespace graze::terrain
