// Long boundaries that pass close by each other cost about their edges, and not the product of them.
#include <gtest/gtest.h>

#include <graze/graze.hpp>

#include "bench/suites/counts/tally.hpp"
#include "core/src/query/sweep/tests/tracks.hpp"

namespace graze::bench {
namespace {

using tests::comb;
using tests::floor_with_wall;
using tests::round_ring;

/// `work` takes a number of edges. The exponent is that of the count that grows fastest.
template <class Work>
double exponent_of(const Work& work, int fewer = 128, int more = 1024) {
    const exact::Counts small = spent_on([&] { work(fewer); });
    const exact::Counts large = spent_on([&] { work(more); });
    const auto exponent = [&](double from, double to) {
        return fitted_exponent(std::array{WorkAtSize{1.0 * fewer, from + 1}, WorkAtSize{1.0 * more, to + 1}});
    };
    return std::max(exponent(small.primitive_tests(), large.primitive_tests()),
                    exponent(small.exact_signs, large.exact_signs));
}

/// A comb slides along a floor to its wall, which it reaches half way. Both are turned alike.
void slide_to_wall(int edges, double depth, bool open, double lift, Turn turn, Point way) {
    const Shape mover = Polygon{{comb(edges, 2, depth, 5)}, open};
    const Shape floor = Polygon{{floor_with_wall(edges, depth)}};
    const double twice = 2 * (2.0 * edges + 1);
    const auto contact =
        first_contact(mover, {{0, lift}, turn}, Slide{{way.x * twice, way.y * twice}}, floor, {{}, turn});
    EXPECT_NEAR(contact.value().time * std::hypot(way.x, way.y), 0.5, 1e-9);
}

TEST(SweepWork, AnOpenCombGlancesOffTheCornersOfItsFloor) {
    for (const double depth : {0, 1}) {
        EXPECT_LT(exponent_of([&](int edges) { slide_to_wall(edges, depth, true, 0, {}, {1, 0}); }), 1.3);
        EXPECT_LT(exponent_of([&](int edges) { slide_to_wall(edges, depth, true, 0, {2, 1}, {3, 4}); }), 1.3);
    }
}

TEST(SweepWork, AnOpenBallIsTestedOnlyAtTheStartAndTheWall) {
    const Shape floor = Polygon{{floor_with_wall(256, 0)}};
    const exact::Counts spent = spent_on([&] {
        EXPECT_EQ(first_contact(Circle{{-1, 1}, 1, true}, {}, Slide{{6 * 256, 0}}, floor, {}).value().time,
                  0.5);
    });
    EXPECT_LT(spent.signs, 1000U);
}

TEST(SweepWork, AClosedCombPassesAHairAboveItsFloor) {
    EXPECT_LT(exponent_of([](int edges) { slide_to_wall(edges, 1, false, 1e-20, {}, {1, 0}); }), 1.3);
}

TEST(SweepWork, AWheelTurnsInItsBore) {
    const auto turn = [](int edges) {
        const Shape wheel = Polygon{{round_ring(edges, 1)}};
        const Shape bore = Polygon{{round_ring(edges, 1.001), round_ring(4, 2)}};
        EXPECT_FALSE(hits_during(wheel, {}, Swing::degrees({}, 360), bore, {}));
    };
    EXPECT_LT(exponent_of(turn), 1.3);
}

TEST(SweepWork, AnOpenShapeIsTestedOnlyWhereEventsHappen) {
    // Each tooth in turn passes each corner of a half disc, while half of them rest on it.
    const auto slide = [](int edges) {
        const Shape mover = Polygon{{comb(edges, 2, 1, 5)}, true};
        const Shape floor = Sector{{edges / 4.0, 0}, edges / 4.0, {-1, 0}, {1, 0}};
        EXPECT_FALSE(hits_during(mover, {}, Slide{{-1.0 * edges, 0}}, floor, {}));
    };
    EXPECT_LT(exponent_of(slide, 32, 256), 1.3);
}

TEST(SweepWork, AConvoyPairsOnlyNeighbours) {
    const Shape disc = Circle{{}, 0.4};
    World world;
    std::vector<BodyMove> moves;
    for (int y = 0; y < 30; ++y) {
        for (int x = 0; x < 30; ++x)
            moves.push_back({world.add(disc, {{1.0 * x, 1.0 * y}}), {{x + 1e4 / 3, y + 1e4 / 7}}});
    }
    moves[0].pose.at.x += 0.5;
    EXPECT_LT(spent_on([&] { EXPECT_EQ(world.slide(moves).size(), 1U); }).pair_tests, 10U);
}

}  // namespace
}  // namespace graze::bench
