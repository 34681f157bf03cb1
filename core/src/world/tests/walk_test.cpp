#include <cmath>
#include <random>

#include "core/src/world/tests/level.hpp"

namespace graze::tests {
namespace {

TEST(Walk, LandsAndGoesOnOverSeams) {
    for_each_level_and_character([](Level& level, const Shape& shape) {
        level.add_tiles({0, -1}, 12);
        expect_at(level.walk(shape, {1, 1}, {8, -3}), {9, 0.5});
        expect_at(level.walk(shape, {1.5, 0.5}, {8, -3}), {9.5, 0.5});
        expect_at(level.walk(shape, {2, 0.5}, {8, 0}), {10, 0.5});
        for (const WalkContact& contact : level.contacts)
            expect_at({contact.normal.x, contact.normal.y}, level.turned({0, 1}));
        expect_at(level.walk(shape, {2, 0.5}, {1, 2}), {3, 2.5});
    });
}

TEST(Walk, StopsInACornerAndLeavesIt) {
    for_each_level_and_character([](Level& level, const Shape& shape) {
        level.add_tiles({0, -1}, 6);
        level.add_tiles({5, 0}, 1, 6);
        const Point corner = level.walk(shape, {1, 1}, {9, -4});
        expect_at(corner, {5 - shape.bounds()->max.x, 0.5});
        EXPECT_GE(level.contacts.size(), 2U);
        expect_at(level.walk(shape, corner, {1, 4}), {corner.x, 4.5});
        expect_at(level.walk(shape, corner, {-2, -1}), {corner.x - 2, 0.5});
    });
}

TEST(Walk, ClimbsASlopeByThePartThatLiesAlongIt) {
    Level level;
    level.add_tiles({-6, -1}, 6);
    level.add(Polygon{{{{0, 0}, {40, 0}, {40, 30}}}}, {});
    expect_at(level.walk(rectangle(1, 1), {-2.5, 0.5}, {7, 0}), {-0.5 + 3.2, 0.5 + 2.4});
}

TEST(Walk, EntersAPassageOfItsOwnHeightIfOpen) {
    Level level;
    level.add_tiles({0, -1}, 12);
    level.add_tiles({4, 1}, 8);
    EXPECT_EQ(level.walk(rectangle(1, 1, true), {1, 1.3}, {8, -7}).y, 0.5);
    expect_at(level.walk(rectangle(1, 1, true), {1, 1.3}, {8, -7}), {9, 0.5});
    expect_at(level.walk(Circle{{}, 0.5, true}, {1, 1.3}, {8, -7}), {9, 0.5});
    expect_at(level.walk(rectangle(1, 1), {1, 1.3}, {8, -7}), {3.5, 0.5});
}

TEST(Walk, SlidesOffAPointUnderItsCorner) {
    Level level;
    level.add(Point{}, {});
    EXPECT_LT(level.walk(Polygon{{{{1, 1}, {0, 0}, {0, 1}}}}, {}, {0, -1}).y, -0.49);
}

TEST(Walk, OfAPointLeavesAConcaveFloor) {
    Level level;
    level.add(Polygon{{{{0, -1}, {9, -1}, {9, 5}, {8, 0}, {0, 0}}}}, {});
    const Point landed = level.walk(Point{}, {1, 1}, {1, -2});
    expect_at(landed, {2, 0});
    expect_at(level.walk(Point{}, landed, {1, 2}), {3, 2});
    EXPECT_TRUE(level.contacts.empty());
}

TEST(Walk, PassesACornerThatItOnlyGrazes) {
    Level level;
    level.add(Polygon{{{{28417.059999999998, -8707.25},
                        {28418.04, -8707.25},
                        {28418.04, -8706.96},
                        {28417.059999999998, -8706.96}}}},
              {});
    const Shape shape = rectangle(0.49, 0.145, true);
    int grazes = 0;
    for (int i = -50; i < 50; ++i) {
        const Point from{28418.775, -8706.7425};
        const Point by{-2.94, -0.2175 + i * 1e-13};
        if (level.world.cast(shape, {from}, Slide{by})) continue;
        ++grazes;
        expect_at(level.world.walk(shape, {from}, by, level.contacts), {from.x + by.x, from.y + by.y});
    }
    EXPECT_TRUE(grazes > 0 && grazes < 100);
}

TEST(Walk, FollowsAHollow) {
    Level level;
    level.add(Arc{{}, 5, {-1, 0}, {1, 0}}, {});
    expect_at(level.walk(Circle{{}, 1}, {0, -3}, {0, -2}), {0, -4});
    expect_at(level.walk(Circle{{}, 1, true}, {0, -4}, {4, 0}), {4 * std::sin(1), -4 * std::cos(1)}, 1e-4);
}

TEST(Walk, ListsAHollowThatItOnlyRunsAlong) {
    for (const double radius : {1.0 + 0x1p-52, 1.00000000000012, 1 + 1e-12}) {
        Level level;
        const BodyId ring = level.add(Arc{{0, 1}, radius, {1, 0}, {1, 0}}, {});
        expect_at(level.walk(Point{}, {}, {3, 0}), {std::sin(3), 1 - std::cos(3)}, 1e-4);
        ASSERT_FALSE(level.contacts.empty());
        EXPECT_EQ(level.contacts.back().body, ring);
        EXPECT_LT(level.contacts.back().normal.y, -0.9);
    }
}

TEST(Walk, FollowsAHollowFarFromTheOriginByWholeChords) {
    Level level(Pose{{0x1p31, 0}});
    level.add(Arc{{}, 5, {-1, 0}, {1, 0}}, {});
    expect_at(level.walk(Circle{{}, 1, true}, {0, -4}, {4, 0}), {4 * std::sin(1), -4 * std::cos(1)}, 1e-4);
    EXPECT_LE(level.contacts.size(), 16U);
}

TEST(Walk, DoesNotMeetTheEdgesThatEndInAWallWhichItFollows) {
    Level level;
    level.add(Polygon{{{{1, 1}, {1, 0}, {0, 0}}, {{1, 0}, {0, -1}, {0, 1}}}, true}, {});
    expect_at(level.walk(Point{}, {}, {0, 1}), {0, 1});
    EXPECT_TRUE(level.contacts.empty());
    expect_at(level.walk(Point{}, {}, {0.125, 0.5}), {0, 0.5});
    ASSERT_EQ(level.contacts.size(), 1U);
    EXPECT_EQ(level.contacts[0].normal, (Direction{-1, 0}));
}

TEST(Walk, PassesABodyThatTheCallerRejects) {
    Level level;
    level.add_tiles({0, 2}, 4);
    const auto is_from_above = [](const WalkContact& contact) {
        return contact.normal.y > 0.5 && contact.depth == 0;
    };
    const auto walk = [&](Point from, Point by) {
        return level.world.walk(rectangle(1, 1, true), {from}, by, level.contacts, {}, is_from_above);
    };
    expect_at(walk({1.5, 0}, {0, 5}), {1.5, 5});
    expect_at(walk({1.5, 3.25}, {0, 0.125}), {1.5, 3.375});
    expect_at(walk({1.5, 5}, {0, -5}), {1.5, 3.5});
    expect_at(walk({1.5, 3.5}, {1, -1}), {2.5, 3.5});
    expect_at(walk({-2, 2.5}, {8, 0}), {6, 2.5});
}

TEST(Walk, IsPushedByAPlatformAndOutOfACrush) {
    Level level;
    level.add_tiles({-1, 3}, 3);
    const BodyId lift = level.add(rectangle(3, 1), {0.5, -0.5});
    const Shape shape = Capsule{{0, -0.25}, {0, 0.25}, 0.25};
    Point at{0.25, 0.5};
    for (int frame = 1; frame <= 19; ++frame) {
        level.world.move(lift, {{0.5, -0.5 + 0.1 * frame}});
        at = level.walk(shape, at, {0, -0.05});
        expect_at(at, {0.25, 0.5 + 0.1 * frame});
    }
    level.world.move(lift, {{0.5, 1.75}});
    EXPECT_LT(level.walk(shape, at, {}).x, -1);
}

TEST(Walk, NeverSticksOnRandomSlopes) {
    for_each_level_and_character([](Level& level, const Shape& shape) {
        std::mt19937_64 random(5);
        const auto between = [&](double low, double high) {
            return low + (high - low) * std::ldexp(random() >> 11U, -53);
        };
        double height = 0;
        for (int x = 0; x < 16; ++x) {
            const double next = x % 3 == 0 ? height : height + between(-0.7, 0.7);
            level.add(Polygon{{{{0, -9}, {1, -9}, {1, next}, {0, height}}}}, {1.0 * x, 0});
            height = next;
        }
        Pose pose = level.place({1, 2});
        for (int frame = 0; frame < 100; ++frame) {
            const Point from = pose.at;
            pose.at = level.world.walk(shape, pose, level.turned({0.125, -0.02}), level.contacts);
            ASSERT_TRUE(level.world.query(shape, pose).empty());
            ASSERT_GT(std::hypot(pose.at.x - from.x, pose.at.y - from.y), 0.01) << frame;
        }
    });
}

TEST(Walk, RefusesAWayOutOfRange) {
    std::vector<WalkContact> contacts;
    EXPECT_THROW(static_cast<void>(World().walk(Point{}, {}, {0, NAN}, contacts)), InvalidInput);
    EXPECT_THROW(static_cast<void>(World().walk(Point{}, {{1e100, 0}}, {1e100, 0}, contacts)), InvalidInput);
}

}  // namespace
}  // namespace graze::tests
