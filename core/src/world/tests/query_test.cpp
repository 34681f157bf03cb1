#include <graze/graze.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <barrier>
#include <cmath>
#include <future>

#include "core/src/world/world_state.hpp"

namespace graze {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

TEST(QueryBox, IsExactAtTheRim) {
    const double farther = std::nextafter(4.0, 5);
    struct Row {
        const char* name;
        Box box;
        bool closed_hits, open_hits;
    };
    const Row rows[] = {
        {"a corner at (3, 4)", {{3, 4}, {9, 9}}, true, false},
        {"one double nearer", {{3, std::nextafter(4.0, 0)}, {9, 9}}, true, true},
        {"one double farther", {{3, farther}, {9, 9}}, false, false},
        {"no width", {{3, 4}, {3, 9}}, true, false},
        {"a point", {{3, 4}, {3, 4}}, true, false},
        {"a point beside it", {{3, farther}, {3, farther}}, false, false},
        {"tiny, inside", {{0, 0}, {5e-324, 5e-324}}, true, true},
        {"everything", {{-1e100, -1e100}, {1e100, 1e100}}, true, true},
    };
    World world;
    world.add(Circle{.radius = 5}, {}, {.layer = 1});
    world.add_static(Circle{.radius = 5, .open = true}, {}, {.layer = 2});
    for (const Row& row : rows) {
        EXPECT_EQ(!world.query_box(row.box, {.mask = 1}).empty(), row.closed_hits) << row.name;
        EXPECT_EQ(!world.query_box(row.box, {.mask = 2}).empty(), row.open_hits) << row.name;
    }
}

TEST(QueryBox, DoesNotTrustARoundedBox) {
    World world;
    world.add(Point{0.25, 0}, {{0x1p53, 0}});
    EXPECT_THAT(world.query_box({{0, -1}, {0x1p53, 1}}), IsEmpty());
}

TEST(WorldQueries, RefuseBadInput) {
    World world;
    EXPECT_THAT(
        [&] {
            return world.query_box({{1, 0}, {0, 1}});
        },
        ThrowsMessage<InvalidInput>(HasSubstr("box: its min is above")));
    EXPECT_THROW(static_cast<void>(world.query_box({{0, 0}, {NAN, 1}})), InvalidInput);
    EXPECT_THROW(static_cast<void>(world.nearest(Point{}, {.turn = {0, 0}})), InvalidInput);
    EXPECT_THROW(static_cast<void>(world.nearest_within(Point{}, {}, {-1})), InvalidInput);
    EXPECT_THAT([&] { return world.pairs_within({-1}); },
                ThrowsMessage<InvalidInput>(HasSubstr("clearance -1 is negative")));
}

TEST(WorldQueries, APredicateMayAskTheWorld) {
    World world;
    const Shape disc = Circle{.radius = 1};
    world.add(disc, {{0, 0}});
    world.add(disc, {{0, 0}});
    const BodyId lonely = world.add(disc, {{5, 0}});
    const auto is_alone = [&](BodyId body) {
        const Point at = world.pose(body).at;
        return world.query_box({at, at}).size() == 1;
    };
    std::vector<BodyId> found(3);
    world.query_box({{0.5, 0.5}, {4.5, 9}}, found, {}, is_alone);
    EXPECT_THAT(found, ElementsAre(lonely));
    EXPECT_EQ(world.nearest(Point{}, {}, {}, is_alone)->body, lonely);
}

TEST(Nearest, PrefersAHitThenTheDistanceThenTheValue) {
    World world;
    EXPECT_EQ(world.nearest(Point{}), std::nullopt);
    const BodyId left = world.add(Circle{.radius = 1}, {{-3, 0}});
    const BodyId right = world.add_static(Circle{.radius = 1}, {{3, 0}});
    EXPECT_EQ(world.nearest(Point{})->body, left);
    world.set_value(left, 1);
    const Nearest apart = *world.nearest(Point{});
    EXPECT_EQ(apart.body, right);
    EXPECT_EQ(apart.distance(), 2);
    EXPECT_EQ(apart.separation->points.on_b, (Point{2, 0}));
    EXPECT_EQ(world.nearest_within(Point{}, {}, {2}), apart);
    EXPECT_EQ(world.nearest_within(Point{}, {}, {2, true}), std::nullopt);
    EXPECT_EQ(world.nearest(Collection{}), std::nullopt);

    world.set_shape(left, Circle{.radius = 3});
    world.set_shape(right, Circle{.radius = 3, .open = true});
    EXPECT_EQ(world.nearest(Point{}), Nearest{left});
}

/// In the first row the boxes are rounded to 2 apart, and in the last half the clearance is rounded to 0.
TEST(PairsWithin, RoundingLosesNoPair) {
    struct Row {
        double at, first, second, clearance;
    };
    for (const Row& row :
         {Row{0x1p53, 0.875, 1.125, 0.25}, Row{-1e100, 0, 0, 0}, Row{0, 0, 5e-324, 5e-324}}) {
        for (const bool is_static : {false, true}) {
            World world;
            world.add(Point{row.first, 0}, {{row.at, 0}});
            const Shape other = Point{row.second, 0};
            is_static ? world.add_static(other, {{row.at, 0}}) : world.add(other, {{row.at, 0}});
            EXPECT_EQ(world.pairs_within({row.clearance}).size(), 1U) << row.at;
            EXPECT_THAT(world.pairs_within({row.clearance, true}), IsEmpty()) << row.at;
            EXPECT_TRUE(world.nearest_within(Point{row.first, 0}, {{row.at, 0}}, {row.clearance}, {},
                                             [&](BodyId body) { return body == world.bodies().back(); }))
                << row.at;
        }
    }
}

/// What a thread sees while another is still updating the index.
TEST(BodyIndex, FindsEveryBodyWhileItIsOutOfDate) {
    world::Bodies bodies;
    world::BodyIndex index(bodies, {});
    for (int x = 0; x < 50; ++x) {
        const auto type = x % 3 == 0 ? world::BodyType::static_body : world::BodyType::dynamic_body;
        index.of(type).touch(world::slot_of(bodies.add({Point{}, {{1.0 * x, 0}}}, type)));
    }
    std::vector<double> found;
    index.for_each_near({{0, 0}, {47, 0}},
                        [&](std::uint32_t position) { found.push_back(bodies.solid()[position].pose.at.x); });
    std::ranges::sort(found);
    ASSERT_EQ(found.size(), 48U);
    for (int x = 0; x < 48; ++x) EXPECT_EQ(found[x], x);
}

TEST(WorldQueries, ThreadsMayAskAndCopyAtOnceAfterChanges) {
    World world;
    const Shape dot = Point{};
    std::vector<BodyId> row(3000);
    for (std::size_t x = 0; x < row.size(); ++x) row[x] = x % 2 == 0 ? world.add(dot) : world.add_static(dot);
    for (int round = 1; round <= 6; ++round) {
        const std::size_t movers = round % 2 == 1 ? row.size() : 20;
        const double y = 10.0 * round;
        for (std::size_t x = 0; x < movers; ++x) world.move(row[x], {{1.0 * x, y}});
        std::barrier start(4);
        const auto at_once = [&](auto ask) {
            return std::async(std::launch::async, [&start, ask] {
                start.arrive_and_wait();
                for (int x = 0; x < 4; ++x) ask(x);
            });
        };
        const std::future<void> threads[] = {
            at_once([&](int x) {
                EXPECT_THAT(world.query_box({{1.0 * x, y}, {1.0 * x, y}}), ElementsAre(row[x]));
            }),
            at_once([&](int x) {
                EXPECT_EQ(world.nearest(dot, {{1.0 * x, y + 1}})->body, row[x]);
            }),
            at_once([&](int x) {
                EXPECT_EQ(world.cast(dot, {{1.0 * x, y + 1}}, Slide{{0, -50}})->body, row[x]);
            }),
            at_once([&](int x) {
                EXPECT_THAT(World(world).query(dot, {{1.0 * x, y}}), ElementsAre(row[x]));
            }),
        };
    }
}

}  // namespace
}  // namespace graze
