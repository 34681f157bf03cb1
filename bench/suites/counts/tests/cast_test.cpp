// A cast costs what lies near its path up to the first contact, however many bodies there are.
#include <gtest/gtest.h>

#include <graze/graze.hpp>

#include "core/src/base/counts.hpp"

namespace graze::bench {
namespace {

/// Discs at the whole points of a square about the origin.
World field(int side) {
    const Shape disc = Circle{{}, 0.1};
    World world;
    for (int y = -side / 2; y < side / 2; ++y) {
        for (int x = -side / 2; x < side / 2; ++x) world.add(disc, {{1.0 * x, 1.0 * y}});
    }
    return world;
}

exact::Counts cost(const World& world, const Shape& shape, const Motion& motion, bool hits) {
    (void)world.query(shape);
    exact::counts = {};
    EXPECT_EQ(world.cast(shape, {{0.5, 0}}, motion).has_value(), hits);
    return exact::counts;
}

TEST(CastCost, GoesByThePathAndNotTheWorld) {
    const World world = field(1000);

    const exact::Counts stopped_early = cost(world, Point{}, Slide{{9e5, 7e5}}, true);
    EXPECT_LT(stopped_early.pair_tests, 5U);
    EXPECT_LT(stopped_early.boxes, 400U);

    // Between the discs, along 500 of them. Its box holds a quarter of a million.
    const exact::Counts diagonal = cost(world, Point{}, Slide{{500, 500}}, false);
    EXPECT_EQ(diagonal.pair_tests, 0U);
    EXPECT_LT(diagonal.boxes, 500U * 16);

    // Its circle holds half a million.
    const exact::Counts flipper =
        cost(world, Segment{{0, 0.5}, {400, 0.5}}, Swing::degrees({0.5, 0.5}, 0.05), false);
    EXPECT_LT(flipper.pair_tests, 400U);
    EXPECT_LT(flipper.boxes, 400U * 32);
}

TEST(CastCost, IsLinearInTheBodiesMetAtOneCorner) {
    const auto steps = [](int bodies) {
        const Shape box = Polygon{{{{1.5, 1}, {2, 1}, {2, 2}, {1.5, 2}}}};
        World world;
        for (int i = 0; i < bodies; ++i) world.add(box);
        return cost(world, Point{}, Slide{{2, 2}}, true).steps;
    };
    EXPECT_LT(steps(1000), 15 * steps(100));
}

}  // namespace
}  // namespace graze::bench
