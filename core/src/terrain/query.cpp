// A shape hits a block's square exactly when it hits one of its pixels' squares. So the pair test itself
// steers the descent, for any shape at any distance.
#include "core/src/terrain/query.hpp"

#include "core/src/query/intersect/shapes_hit.hpp"
#include "core/src/terrain/block.hpp"
#include "core/src/terrain/placing.hpp"
#include "core/src/terrain/posed_part.hpp"
#include "core/src/terrain/words.hpp"

namespace graze::terrain {
namespace {

class PixelSearch {
public:
    PixelSearch(const PixelStore& store, const detail::PreparedShape& shape, const Pose& pose,
                const Rect& rect)
        : store_(store), shape_(shape), pose_(pose), rect_(rect) {}

    std::optional<Pixel> run() const {
        if (const Arc* rim = small_disc()) {
            const std::optional<Pixel> near = first_near(*rim);
            if (!near || hits({*near})) return near;
        }
        return first_among(blocks_over(rect_));
    }

private:
    bool hits(const Block& block) const {
        return intersect::shapes_hit(shape_, pose_, block.square(), block.pose());
    }

    std::optional<Pixel> first_among(const std::array<Block, 4>& blocks) const {
        for (const Block& block : blocks) {
            if (!may_have_solid(store_, block, rect_) || !hits(block)) continue;
            if (block.level == 0) return block.corner;
            if (const std::optional<Pixel> found = first_among(block.quarters())) return found;
        }
        return std::nullopt;
    }

    /// Over more pixels, the summary passes by what is empty sooner than spans do.
    const Arc* small_disc() const {
        constexpr int most_side = 16 * tile_side;
        const bool is_small = std::max(rect_.x.size(), rect_.y.size()) <= most_side;
        if (!shape_.fast_stage || shape_.parts().size() != 1 || !is_small) return nullptr;
        const auto* sector = std::get_if<shape::PreparedSector>(&shape_.parts().front().primitive);
        return sector != nullptr && sector->arc.angle == shape::ArcAngle::full ? &sector->arc.source
                                                                               : nullptr;
    }

    bool is_empty(int band) const {
        int solid = 0;
        for (int column = tiles_over(rect_.x).begin; column < tiles_over(rect_.x).end; ++column)
            solid |= store_.pyramid.solid_in(column, band);
        return solid == 0;
    }

    /// A solid pixel whose square is within a margin of the disc, if there is any.
    std::optional<Pixel> first_near(const Arc& rim) const {
        const ApproxDisc disc = PosedPart(shape_.parts().front(), pose_, store_.reach()).disc(rim, 1);
        for (int band = tiles_over(rect_.y).begin; band < tiles_over(rect_.y).end; ++band) {
            if (is_empty(band)) continue;
            const Spans spans = spans_of(disc, 0.5, {rect_.x, rect_.y & pixels_of(band)});
            if (const std::optional<Pixel> found = first_solid(store_, spans)) return found;
        }
        return std::nullopt;
    }

    const PixelStore& store_;
    const detail::PreparedShape& shape_;
    const Pose& pose_;
    Rect rect_;
};

}  // namespace

std::optional<Pixel> query(const PixelStore& store, const detail::PreparedShape& shape, const Pose& pose) {
    const Rect rect = shape.empty() ? Rect{} : squares_at(placed(shape.box, shape, pose), store.bounds());
    return rect.empty() ? std::nullopt : PixelSearch(store, shape, pose, rect).run();
}

}  // namespace graze::terrain
