#include <graze/graze.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace graze {
namespace {

Polygon rectangle(double width, double height, bool open = false) {
    const double x = width / 2;
    const double y = height / 2;
    return {{{{-x, -y}, {x, -y}, {x, y}, {-x, y}}}, open};
}

struct Character {
    const char* name;
    Shape shape;
};

/// Each is 1 high, and no wider.
std::vector<Character> characters() {
    return {{"closed box", rectangle(1, 1)},
            {"open box", rectangle(1, 1, true)},
            {"closed disc", Circle{{}, 0.5}},
            {"open disc", Circle{{}, 0.5, true}},
            {"closed capsule", Capsule{{0, -0.2}, {0, 0.2}, 0.3}},
            {"open capsule", Capsule{{0, -0.25}, {0, 0.25}, 0.25, true}}};
}

/// Tiles whose places are rounded one by one, as a game's are.
class Level {
public:
    explicit Level(const Pose& pose = {}) : pose_(pose) {}

    BodyId add(const Shape& shape, Point at) { return world.add(shape, place(at)); }

    /// Of unit tiles, from the one whose lower left corner is given.
    void add_tiles(Point corner, int columns, int rows = 1) {
        for (int i = 0; i < columns * rows; ++i) {
            const int row = i / columns;
            add(tile_, {corner.x + i % columns + 0.5, corner.y + row + 0.5});
        }
    }

    Pose place(Point at) const { return compose(pose_, {at}); }
    Point turned(Point way) const { return compose({{}, pose_.turn}, {way}).at; }

    /// Its start, way and result are in the level's own coordinates.
    Point walk(const Shape& shape, Point from, Point by) {
        const Pose start = place(from);
        const Point at = world.walk(shape, start, turned(by), contacts);
        EXPECT_TRUE(world.query(shape, {at, start.turn}).empty());
        return compose(inverse(pose_), {at}).at;
    }

    World world;
    std::vector<WalkContact> contacts;

private:
    Pose pose_;
    Shape tile_ = rectangle(1, 1);
};

void expect_at(Point at, Point expected, double error = 1e-9) {
    EXPECT_NEAR(at.x, expected.x, error);
    EXPECT_NEAR(at.y, expected.y, error);
}

void for_each_level_and_character(const auto& check) {
    for (const Pose& pose : {Pose{}, Pose{{0.1, 0.7}, {1, 1}}, Pose{{1000, -250}, {7, 2}}}) {
        for (const auto& [name, shape] : characters()) {
            SCOPED_TRACE(testing::Message() << name << " at " << pose.at.x);
            Level level(pose);
            check(level, shape);
        }
    }
}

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

TEST(Escape, TakesTheBodiesAsOne) {
    for_each_level_and_character([](Level& level, const Shape& shape) {
        level.add_tiles({0, -6}, 12, 6);
        EXPECT_FALSE(level.world.escape(shape, level.place({5, 0.75})));
        for (const double depth : {0.125, 2.25}) {
            const Pose pose = level.place({5.51, 0.5 - depth});
            const Escape out = level.world.escape(shape, pose).value();
            EXPECT_NEAR(out.depth, depth, 1e-9);
            expect_at({out.normal.x, out.normal.y}, level.turned({0, 1}));
            expect_at(out.free, level.place({5.51, 0.5}).at);
            EXPECT_TRUE(level.world.query(shape, {out.free, pose.turn}).empty());
        }
    });
}

TEST(Cast, ThatStartsInContactHasTheNormalOfTheUnion) {
    Level level;
    level.add_tiles({0, -1}, 4);
    for (const double height : {0.5, 0.25}) {
        const CastHit hit =
            level.world.cast(rectangle(1, 1, true), {{1.5 + (0.5 - height) / 4, height}}, Slide{{4, -1}})
                .value();
        EXPECT_EQ(hit.contact.time, 0);
        EXPECT_EQ(hit.contact.normal, (Direction{0, 1}));
    }
}

TEST(Cast, AlongAFloorHasTheNormalOfARampAtItsFoot) {
    for (const auto& [left, rise] : {Point{-4, 0x1p-20}, {-4.5, 0x1p-20}, {-4, 0.75}, {-4.5, 4}}) {
        Level level;
        level.add_tiles({left, -1}, 8);
        level.add(Polygon{{{{0, 0}, {1, 0}, {1, rise}}}}, {});
        const Direction normal = level.world.cast(rectangle(1, 1, true), {{-2, 0.5}}, Slide{{4, 0}})
                                     .value()
                                     .contact.normal.value();
        expect_at({normal.x, normal.y}, {-rise / std::hypot(1, rise), 1 / std::hypot(1, rise)});
    }
}

TEST(Walk, RefusesAWayOutOfRange) {
    std::vector<WalkContact> contacts;
    EXPECT_THROW(static_cast<void>(World().walk(Point{}, {}, {0, NAN}, contacts)), InvalidInput);
    EXPECT_THROW(static_cast<void>(World().walk(Point{}, {{1e100, 0}}, {1e100, 0}, contacts)), InvalidInput);
}

}  // namespace
}  // namespace graze
