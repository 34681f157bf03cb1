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
using tests::row_of;
using tests::star_ring;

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
    // Both sizes lie past the step at which a search takes up exact lateral ranges.
    const auto pass = [](int edges) { slide_to_wall(edges, 1, false, 1e-20, {}, {1, 0}); };
    EXPECT_LT(exponent_of(pass, 256, 2048), 1.3);
}

TEST(SweepWork, AWheelTurnsInItsBore) {
    const auto turn = [](int edges) {
        const Shape wheel = Polygon{{round_ring(edges, 1)}};
        const Shape bore = Polygon{{round_ring(edges, 1.001), round_ring(4, 2)}};
        EXPECT_FALSE(hits_during(wheel, {}, Swing::degrees({}, 360), bore, {}));
    };
    EXPECT_LT(exponent_of(turn), 1.3);
}

Polygon tile(double bottom, bool open) {
    return {{{{0, bottom}, {1, bottom}, {1, bottom + 1}, {0, bottom + 1}}}, open};
}

TEST(SweepWork, RowsOfPartsGrazeAllTheWay) {
    struct Row {
        const char* name;
        Geometry above;
        Geometry below;
    };
    const std::array<Row, 7> rows{{
        {"open tiles", tile(0, true), tile(-1, false)},
        {"open floor", tile(0, false), tile(-1, true)},
        {"a hair apart", tile(1e-20, false), tile(-1, false)},
        {"discs", Circle{{0, 1}, 1, true}, Circle{{0, -1}, 1}},
        {"buffers", buffered(tile(0.5, false), 0.5, true), tile(-1, false)},
        {"arcs", Arc{{0, 1}, 1, {-1, -1}, {1, -1}}, tile(-1, true)},
        {"points", Point{}, tile(-1, true)},
    }};
    for (const Row& row : rows) {
        const auto slide = [&](int count) {
            EXPECT_FALSE(hits_during(row_of(row.above, count, 1), {{}, {2, 1}},
                                     Slide{{3.0 * count, 4.0 * count}}, row_of(row.below, count, 1),
                                     {{}, {2, 1}}));
        };
        EXPECT_LT(exponent_of(slide, 64, 512), 1.3) << row.name;
    }
}

TEST(SweepWork, TilesAndBuffersGlanceOffALongFloorUpToItsWall) {
    const auto to_wall = [](const Shape& mover, int edges, double reach) {
        const Shape floor = Polygon{{floor_with_wall(edges, 1)}};
        EXPECT_NEAR(first_contact(mover, {}, Slide{{4.0 * edges, 0}}, floor, {}).value().time,
                    (3.0 * edges - reach) / (4.0 * edges), 1e-9);
    };
    EXPECT_LT(exponent_of([&](int edges) { to_wall(row_of(tile(0, true), edges, 1), edges, edges); }), 1.4);
    const auto buffered_comb = [&](int edges) {
        const Collection lifted{{{Polygon{{comb(edges, 2, 1, 5)}}, {{0, 0.5}}}}};
        to_wall(buffered(lifted, 0.5, true), edges, edges - 0.5);
    };
    EXPECT_LT(exponent_of(buffered_comb), 1.4);
}

TEST(SweepWork, AnOpenGearGrazesConcentricArcs) {
    const auto turn = [](int teeth) {
        Collection gear;
        Collection arcs;
        for (int i = 0; i < teeth; ++i) {
            const Pose turned{{}, Turn::degrees(360.0 * i / teeth)};
            gear.members.push_back({Polygon{{{{3, 0}, {5, 0}, {3, 0.01}}}, true}, turned});
            arcs.members.push_back({Arc{{}, 5, {1, 0}, {100, 1}}, turned});
        }
        EXPECT_FALSE(hits_during(gear, {}, Swing::degrees({}, 360), arcs, {}));
    };
    EXPECT_LT(exponent_of(turn, 32, 256), 1.3);
}

TEST(SweepWork, SpikesPassBetweenSpikes) {
    for (const Motion& motion : {Motion(Slide{{1e-6, 2e-6}}), Motion(Swing::degrees({3, 0}, 1e-6))}) {
        const auto move = [&](int edges) {
            const Shape star = Polygon{{star_ring(edges, 40, 100)}};
            const Shape socket = Polygon{{star_ring(edges, 50, 110), round_ring(4, 200)}};
            EXPECT_FALSE(hits_during(star, {{}, {7, 2}}, motion, socket, {{}, {7, 2}}));
        };
        const auto boxes = [&](int edges) { return spent_on([&] { move(edges); }).primitive_tests(); };
        EXPECT_LT(boxes(4096), 12 * boxes(512));
    }
}

TEST(SweepWork, AStarSwingsIntoAStar) {
    const auto swing = [](int edges) {
        const Shape star = Polygon{{star_ring(edges, 1, 100)}};
        EXPECT_TRUE(
            first_contact(star, {{-300, 7}, {11, 1}}, Swing::degrees({-150, 100}, 170), star, {{}, {7, 2}}));
    };
    EXPECT_LT(exponent_of(swing, 512, 4096), 1.3);
}

TEST(SweepWork, DistantCornersDoNotBlurTheRest) {
    const auto drop = [](int edges) {
        Ring ground = comb(edges, 2.0 / edges, -0.01, -1e30);
        ground.back().x = -1e30;
        const Shape ball = Polygon{{round_ring(edges, 1)}};
        EXPECT_NEAR(first_contact(ball, {{0.5, 2}}, Slide{{0, -2}}, Polygon{{ground}}, {}).value().time, 0.5,
                    1e-9);
    };
    EXPECT_LT(exponent_of(drop), 1.3);
}

TEST(SweepWork, EdgesThatCancelHaveNoEvents) {
    const auto slide = [](int edges) {
        const Ring twice = star_ring(edges, 1, 9);
        const Shape mover = Polygon{{twice, twice, tile(-40, true).rings[0]}, true};
        EXPECT_FALSE(hits_during(mover, {{-30, 0}}, Slide{{60, 0}}, Polygon{{star_ring(edges, 1, 8)}}, {}));
    };
    EXPECT_LT(exponent_of(slide, 32, 256), 1.5);
}

TEST(SweepWork, AnOpenCombGrazesTerrain) {
    const auto slide = [](int edges) {
        Terrain ground(2 * edges, 16);
        ground.fill(Polygon{{{{0, 0}, {2.0 * edges, 0}, {2.0 * edges, 3}, {0, 3}}}});
        EXPECT_FALSE(ground.cast(Polygon{{comb(edges, 2, 1, 5)}, true}, {{0, 3}}, {{1.0 * edges, 0}}));
    };
    EXPECT_LT(exponent_of(slide, 32, 256), 1.4);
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

TEST(SweepWork, AnOpenDiscIsTestedAsABufferedPoint) {
    const Shape sector = Sector{{2, 0}, 1, {1, 0}, {0, 1}};
    const Swing far_pivot{{5e49, -5e49}, {0, 1}};
    const exact::Counts spent = spent_on([&] {
        EXPECT_TRUE(first_contact(sector, {}, far_pivot, Circle{{}, 1, true}, {}));
    });
    EXPECT_LT(spent.exact_words, 500'000U);
}

TEST(SweepWork, OnlyTheTiesOfTheFirstContactAreSettled) {
    // Each member meets all the edges that lie on one another at once. The long edge hides which is the
    // first.
    Chain zigzag{{{-1e5, -1e5}}};
    Collection members{{{Segment{{-1e5, -1e5}, {0.5 - 1e5, -1e5}}}}};
    for (int i = 0; i < 340; ++i) {
        const double step = i / 1024.0;
        for (const Point corner : {Point{1 + step, -step}, Point{step, 1 - step}}) {
            if (i < 20) zigzag.points.push_back(corner);
            members.members.push_back({Segment{corner, {corner.x + 0.5, corner.y}}});
        }
    }
    const Shape obstacle = Collection{{{members, {{}, Turn::degrees(60)}}}};
    const exact::Counts spent = spent_on([&] {
        EXPECT_TRUE(first_contact(zigzag, {{1, 1}}, Slide{{-2000, 0}}, obstacle, {}));
    });
    EXPECT_LT(spent.exact_signs, 200U);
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
