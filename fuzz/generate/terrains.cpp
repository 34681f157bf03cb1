#include "fuzz/generate/terrains.hpp"

#include <algorithm>

#include "fuzz/generate/anchors.hpp"
#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/shapes.hpp"
#include "fuzz/generate/transforms.hpp"

namespace graze::fuzz::generate {
namespace {

/// The oracles visit every pixel that a shape covers.
constexpr int most_pixels_to_cover = 1200;

int any_side(Choices& choices, bool is_long) {
    if (!is_long) return choices.one_in(40) ? 0 : choices.between(1, 12);
    const int words = choices.weighted<int>({{8, 1}, {4, 2}, {1, 3}, {1, 5}});
    return 64 * words + choices.pick({-7, -1, 0, 0, 1, 2, 9, 30});
}

int at_a_border(Choices& choices, int side) {
    const int word = 64 * choices.between(0, side / 64);
    const int anywhere = choices.between(0, side);
    const int border = choices.pick({0, side, word, word, word, anywhere});
    return border + choices.between(-2, 1);
}

/// Each pixel is solid with a chance of so many sixteenths. It takes one choice, whatever the size.
Mask speckled(int width, int height, std::size_t sixteenths, Choices& choices) {
    Choices noise(choices.below(1 << 16));
    Mask mask(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) mask.set({x, y}, noise.below(16) < sixteenths);
    }
    return mask;
}

Point corner_of(Pixel pixel) { return {1.0 * pixel.x, 1.0 * pixel.y}; }

class TerrainBuilder {
public:
    TerrainBuilder(Choices& choices, const ShapeConstraints& favoured)
        : choices_(choices), favoured_(favoured) {
        const int shape = choices.between(0, 7);
        const int width = any_side(choices, shape >= 2);
        const int height = any_side(choices, shape == 1 || shape >= 6);
        for (int i = choices.between(1, 2); i > 0; --i)
            spots_.push_back({at_a_border(choices, width), at_a_border(choices, height)});
        mask_ = speckled(width, height, choices.weighted<std::size_t>({{10, 0}, {3, 16}, {2, 1}, {1, 8}}),
                         choices);
        for (int i = choices.between(0, 3); i > 0; --i) add_block();
    }

    TerrainCase make() && {
        std::vector<Step> steps;
        for (int count = choices_.between(1, 6); count > 0; --count) steps.push_back(any_step());
        return {std::move(mask_), std::move(steps)};
    }

private:
    Step any_step() {
        const int kind = choices_.between(0, 9);
        if (kind < 3) return PaintStep{any_brush(), any_mode()};
        if (kind < 5) return any_stamp();
        return kind < 8 ? QueryStep{finished(abutting())} : any_cast();
    }

    Paint any_mode() { return choices_.one_in(2) ? Paint::fill : Paint::carve; }

    Pixel any_pixel() {
        const Pixel spot = choices_.pick(spots_);
        if (choices_.one_in(2)) return spot;
        return {spot.x + choices_.between(-2, 2), spot.y + choices_.between(-2, 2)};
    }

    /// A lone pixel, a thin wall, a floor or a cave, with a corner at a spot.
    void add_block() {
        const Pixel corner = any_pixel();
        const Pixel way{choices_.pick({-1, 1}), choices_.pick({-1, 1})};
        const Pixel size{choices_.pick({1, 1, 3, 400}), choices_.pick({1, 1, 3, 400})};
        const bool solid = !mask_.is_solid(corner);
        for (int y = 0; y < mask_.height(); ++y) {
            for (int x = 0; x < mask_.width(); ++x) {
                const Pixel along{(x - corner.x) * way.x, (y - corner.y) * way.y};
                if (along.x >= 0 && along.x < size.x && along.y >= 0 && along.y < size.y)
                    mask_.set({x, y}, solid);
            }
        }
    }

    StampStep any_stamp() {
        const int width = any_side(choices_, choices_.one_in(2));
        const int height = any_side(choices_, choices_.one_in(4));
        Mask stamp = speckled(width, height, choices_.pick<std::size_t>({16, 16, 8, 1}), choices_);
        const Pixel pinned{at_a_border(choices_, width), at_a_border(choices_, height)};
        Point at = corner_of(any_pixel()) - corner_of(pinned);
        if (choices_.one_in(20)) {
            const double far = choices_.pick({0x1p31, -0x1p31, 0x1p32, -0x1p64, 1e100, -1e100});
            (choices_.one_in(2) ? at.x : at.y) += far;
        }
        return {std::move(stamp), at, any_mode()};
    }

    /// Some pixels across, or now and then a fraction of one.
    Placed any_figure() {
        NumberPool pool(choices_, favoured_);
        Placed shape{choices_.one_in(3) ? game_shape(pool) : any_fitting_shape(pool)};
        const Numbers numbers(shape);
        const int exponent = choices_.weighted<int>({{1, -2}, {3, 1}, {6, 2}, {3, 3}});
        if (numbers.size() > 0) scale(numbers, exponent - std::ilogb(numbers.size()));
        if (choices_.one_in(4)) shape.pose.turn = any_turn(choices_);
        return shape;
    }

    /// Brings a point of the shape to a place, through its pose or in its own numbers. A vast shape is
    /// magnified about that point.
    Placed pinned(Placed shape, Point point, Point place, bool is_vast) {
        if (is_vast) {
            shift(shape, -point);
            scale(Numbers(shape), choices_.pick({4, 20, 40, 47, 60, 320}));
            point = {};
        }
        if (choices_.one_in(4)) return posed(std::move(shape), {.at = place - point});
        if (choices_.one_in(2)) {
            shift(shape, place - point);
        } else {
            shape.pose.at = shape.pose.at + (place - point);
        }
        return shape;
    }

    Placed finished(Placed shape) {
        if (choices_.one_in(3)) open_some(shape.geometry, choices_);
        if (choices_.one_in(4)) nudge(Numbers(shape), choices_);
        make_valid(Numbers(shape));
        return shape;
    }

    /// Radii of 5 and 13 have many whole points on their rims.
    Circle crater() { return {.radius = choices_.pick({0.5, 1.0, 2.5, 5.0, 6.5, 13.0, 3.0625})}; }

    Placed any_brush() {
        const Point centre = corner_of(any_pixel()) + Point{0.5, 0.5};
        const bool is_vast = mask_.width() * mask_.height() <= most_pixels_to_cover && choices_.one_in(5);
        if (!is_vast && choices_.one_in(8)) return finished(pinned({crater()}, {}, centre, false));
        Placed shape = choices_.one_in(6) ? Placed{crater()} : any_figure();
        const Point anchor = any_anchor(shape, choices_).at;
        return finished(pinned(std::move(shape), anchor, centre, is_vast));
    }

    /// A shape whose farthest point one way is on a pixel's nearest corner or edge, or with any anchor there.
    Placed abutting() {
        Placed shape = choices_.one_in(4) ? Placed{crater()} : any_figure();
        const Point way = pythagorean_vector(choices_);
        const auto near_side = [&](double along) {
            return along > 0 ? 0 : along < 0 ? 1 : choices_.pick({0.0, 0.5, 1.0});
        };
        const Point on_pixel{near_side(way.x), near_side(way.y)};
        const Point place = corner_of(any_pixel()) + on_pixel;
        const Point point = choices_.one_in(4) ? any_anchor(shape, choices_).at : extreme_point(shape, way);
        return pinned(std::move(shape), point, place, choices_.one_in(12));
    }

    /// It passes through an abutting place at the start, on the way or at the last instant.
    QueryStep any_cast() {
        const Point way{1.0 * choices_.between(-3, 3), 1.0 * choices_.between(-3, 3)};
        Motion motion = Slide{way * choices_.pick({0.25, 1.0, 2.0, 4.0, 4.0, 32.0, 0x1p40, 0x1p320})};
        const double share = choices_.pick({0.0, 0.25, 0.5, 0.5, 1.0, 1.0});
        Placed shape = choices_.one_in(4) ? Placed{corner_of(any_pixel())} : abutting();
        // Doubles cannot order the events of a vast way, so each of them costs exact numbers.
        const Point by = std::get<Slide>(motion).by;
        const std::size_t most_points = std::abs(by.x) + std::abs(by.y) > 1e6 ? 14 : 64;
        while (Numbers(shape.geometry).points.size() > most_points) shape = abutting();
        shape.pose.at = shape.pose.at - by * share;
        if (choices_.one_in(5)) nudge(Numbers(motion), choices_);
        make_valid(Numbers(motion));
        return {finished(std::move(shape)), motion};
    }

    Choices& choices_;
    const ShapeConstraints& favoured_;
    std::vector<Pixel> spots_;
    Mask mask_;
};

}  // namespace

TerrainCase any_terrain(Choices& choices, const ShapeConstraints& favoured) {
    return TerrainBuilder(choices, favoured).make();
}

}  // namespace graze::fuzz::generate
