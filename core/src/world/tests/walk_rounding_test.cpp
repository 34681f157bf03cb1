// Walks past details that are hardly larger than rounding.
#include <algorithm>
#include <cmath>

#include "core/src/world/tests/level.hpp"

namespace graze::tests {
namespace {

TEST(Walk, GoesAsFarAmongSubnormals) {
    constexpr double unit = 0x1p-1050;
    Level level;
    level.add(rectangle(20 * unit, 2 * unit), {0, -unit});
    const Point at = level.walk(rectangle(unit, unit), {0, unit}, {3 * unit, -2 * unit});
    expect_at({at.x / unit, at.y / unit}, {3, 0.5}, 1e-5);
}

TEST(Walk, FollowsASlopeWhereItsStepRoundsIntoIt) {
    constexpr double unit = 0x1p-1074;
    Level level;
    level.add(Segment{{-64 * unit, 0}, {992 * unit, 1408 * unit}}, {});
    const Point at = level.walk(Circle{{0, 352 * unit}, 160 * unit}, {}, {476 * unit, 634 * unit});
    expect_at({at.x / unit, at.y / unit}, {476, 634}, 4);
}

TEST(Walk, EndsWhereItsLegsRoundToNothing) {
    constexpr double unit = 0x1p-1074;
    World world;
    world.add(Point{});
    int questions = 0;
    std::vector<WalkContact> contacts;
    const Point at = world.walk(buffered(Arc{{}, 2 * unit}, unit), {}, {0, unit}, contacts, {},
                                [&](const WalkContact&) { return ++questions > 0; });
    EXPECT_EQ(at, Point{});
    EXPECT_LT(questions, 400);
}

TEST(Walk, LeavesANotchWhoseSidesItTouchesAtTheirEnds) {
    const Polygon notched{{{{-1, 1}, {-1, -1}, {1, -1}, {1, 1}, {0, 0}}}};
    const double root = std::sqrt(2.0);
    for (const Shape& notch : {Shape(notched), Shape(Sector{{}, root, {-1, 1}, {1, 1}})}) {
        Level level;
        level.add(notch, {});
        expect_at(level.walk(Circle{{}, root}, {}, {1, 0}), {0.5, 2.5});
    }
}

TEST(Walk, PassesTheEndOfASurfaceThatItAllButTouches) {
    Level level;
    level.add(Segment{{0, 0}, {5e5, 0}}, {});
    expect_at(level.walk(Polygon{{{{0, 0}, {-5, 2}, {-5, 1}}}, true}, {1e-9, 1e-8}, {-1, -1}), {-1, -1},
              1e-7);
}

TEST(Walk, PassesUnderTheEndOfAFaceThatItHeadsAlong) {
    Level level;
    level.add(Segment{{3.00000003, -7e-13}, {5, 2}}, {});
    level.add(Segment{{3.00000000000045, 0}, {4, 1}}, {});
    EXPECT_LT(level.walk(Segment{{}, {3, 0}}, {}, {2, -1}).y, -0.99);
}

TEST(Walk, LeavesASpeckThatItHasJustPassed) {
    Level level;
    level.add(Arc{{-4, 7.07106781186508}, 10, {1, -1}, {1, -0.99999999999994}}, {});
    for (const Point by : {Point{0, 1}, Point{1, 1}}) expect_at(level.walk(Segment{{}, {4, 0}}, {}, by), by);
}

TEST(Walk, SlidesOffAFaceOfWhichOnlyASliverIsInItsWay) {
    Level level;
    level.add(Point{0.6, -1}, {});
    level.add(Polygon{{{{1, 0}, {3, 0}, {0.6000000000006, 1}}}}, {});
    expect_at(level.walk(Polygon{{{{1, 1}, {0, 0}, {1, -1}}}}, {}, {-1, 0}), {-0.9, 0.5});
}

TEST(Walk, LeavesAPointThatIsUnderASliverOfItsFace) {
    Level level;
    level.add(Point{0.32, 0}, {});
    level.add(Polygon{{{{-1, 0}, {0.31999999999968, 1}, {0, 2}}}}, {});
    const Polygon shape{{{{-0.6, 0}, {0, 0}, {0, 1}, {-0.6, 2}}}, true};
    expect_at(level.walk(shape, {0.9199999999999999, 0}, {1, -1}), {1.92, -1});
}

TEST(Walk, FollowsASlantedPassageWithLessThanAnUlpToSpare) {
    Level level;
    for (const double y : {282624, 282628}) level.world.add(Segment{{0, y}, {-330000, y}}, {.turn = {3, -1}});
    const Point at = level.walk(Circle{{}, 1.999999999998}, {-72834, 407908}, {0, 1});
    expect_at(at, {-72834.48, 407908.36}, 1e-6);
}

TEST(Walk, ReportsAFaceThatStopsItNearItsEnd) {
    World world;
    world.add(Segment{{-4e6, 0}, {4e6, 0}});
    const BodyId peg = world.add(Point{-1000, 0.004});
    std::vector<WalkContact> contacts;
    const Point at =
        world.walk(Polygon{{{{0, 0}, {3e6, 0}, {3e6, 1e6}}}}, {{0, 1e-9}}, {-5000, -1}, contacts);
    EXPECT_NEAR(at.x, -1000.012, 1e-3);
    EXPECT_NE(std::ranges::find(contacts, peg, &WalkContact::body), contacts.end());
}

TEST(Walk, ReportsAnOverhangOfAFewUlpsThatStopsIt) {
    World world;
    world.add(Point{0, 239305.600003});
    world.add(Segment{{0, 239305.6}, {9.6, 239305.600003}});
    std::vector<WalkContact> contacts;
    const Shape wedge = Polygon{{{{-4.8, -2}, {4.7953, -2}, {0, 0}}}};
    EXPECT_NEAR(world.walk(wedge, {{4.8, 239307}}, {-1, 0}, contacts).x, 4.8, 1e-6);
    EXPECT_NEAR(contacts.back().normal.x, 5.0 / 13, 1e-9);
}

TEST(Walk, ReportsTheEndOfAFaceThatStopsItAtOnce) {
    constexpr double sliver = 0x1p-42;
    World world;
    world.add(Circle{{2, 1}, 1});
    world.add(Polygon{{{{1, 3}, {-2, 4}, {0, 2}}}}, {{-sliver, -sliver}});
    std::vector<WalkContact> contacts;
    expect_at(world.walk(Polygon{{{{-1, 0}, {1, -1}, {1, 1}, {0, 2}}}, true}, {}, {-1, 2}, contacts), {});
    EXPECT_NEAR(contacts.back().normal.x, std::sqrt(0.5), 1e-9);
}

TEST(Walk, EndsWhereASlantedPassageHasNoFreeDouble) {
    World world;
    const Turn turn{1, -0x1p-32};
    const auto add = [&](const Placed& part) { world.add(Collection{{part}}, {.turn = turn}); };
    add({rectangle(0.1, 0.1), {{3517.2500000000005, -146.04999999999998}}});
    add({Polygon{{{{3517.1000000000004, -146},
                   {3517.2000000000003, -146},
                   {3517.2000000000003, -145.9},
                   {3517.1000000000004, -145.9}}}}});
    add({rectangle(0.1, 0.1), {{3517.3500000000004, -145.95}}});
    // Each leg asks about the walls that it touches.
    int questions = 0;
    std::vector<WalkContact> contacts;
    const Point at = world.walk(Circle{{}, 0.05, true}, {{3517.2499999320371, -145.9500005927286}},
                                {-1.16367e-10, -0.249896}, contacts, {},
                                [&](const WalkContact&) { return ++questions > 0; });
    EXPECT_NEAR(at.y, -145.9500016, 2e-6);
    EXPECT_LT(questions, 100);
}

TEST(Walk, ReportsASliverOfAFaceThatTurnsItOntoAnother) {
    const double side = 0x1p38;
    World world;
    const BodyId sliver = world.add(Segment{{side + 0.0472, side - 0.04718}, {side + 0.0472, 3 * side}}, {});
    world.add(Polygon{{{{0, side + 16}, {2 * side, side + 16}, {2 * side, 3 * side}, {0, 3 * side}}}}, {});
    world.add(Polygon{{{{-0.234375, -0.2421875}, {-side, -side}, {0.015625, -2 * side}, {0.015625, -2048}}}},
              {});
    std::vector<WalkContact> contacts;
    const Point at =
        world.walk(Polygon{{{{side, side}, {0, 0}, {side, -side}}}}, {}, {2 * side, -2 * side}, contacts);
    EXPECT_LT(at.x, 1);
    EXPECT_EQ(std::ranges::count(contacts, sliver, &WalkContact::body), 1);
}

TEST(Walk, GoesOnToWhereANarrowingPassageHoldsIt) {
    World world;
    world.add(Segment{{-16, -12}, {64, 48}}, {});
    world.add(Segment{{-28.000000000002046, 4.0000000000027285}, {52.000000000001364, 63.99999999999818}},
              {});
    std::vector<WalkContact> contacts;
    EXPECT_GT(world.walk(Circle{{}, 10, true}, {{-6, 8}}, {58, 56}, contacts).x, 20);
}

TEST(Walk, CrossesAPassageIfNoDoubleIsFreeAlongItsSide) {
    World world;
    world.add(Segment{{-8.900295434028804e-309, -4.895162488715843e-308},
                      {1.5130502237848969e-307, 1.6465546552953291e-307}},
              {});
    world.add(Segment{{-4.45014771701494e-308, -2.2250738585068e-308},
                      {1.1570384064237981e-307, 1.91356351831615e-307}},
              {});
    std::vector<WalkContact> contacts;
    EXPECT_NEAR(world.walk(Circle{{}, 0x1p-1022}, {}, {8.9e-308, 1.6e-307}, contacts).x, 5.2e-308, 1e-309);
}

}  // namespace
}  // namespace graze::tests
