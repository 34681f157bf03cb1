// What has no room yet.
#include <gmock/gmock.h>

#include "core/sim/tests/scenarios.hpp"

namespace graze::sim {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Waiting, AnAddComesInAsSoonAsThereIsRoom) {
    ScenarioCase scenario{.box = {30, 30},
                          .duration = 5,
                          .events = {add({5, 5}, {1, 0}), add({5, 5}, {0, 1}), add({20, 20}, {}, 1)}};
    const auto end = simulate(scenario);
    EXPECT_TRUE(is_at(end.bodies[1], {20, 20}, {0, 0}, 1));
    EXPECT_TRUE(is_at(end.bodies[2], {5, 8}, {0, 1}, 1));
    EXPECT_EQ(end.waiting, Waiting{});

    scenario.duration = 1.9;
    EXPECT_THAT(simulate(scenario).waiting.events, ElementsAre(1));
}

TEST(Waiting, AddsAtOneSpotComeInTheirOrder) {
    ScenarioCase fountain{.box = {200, 10}, .duration = 6};
    for (int i = 0; i < 5; ++i) fountain.events.push_back(add({5, 5}, {5.0 - i, 0}, i / 16.0));
    const auto end = simulate(fountain);
    ASSERT_EQ(end.bodies.size(), 5U);
    EXPECT_TRUE(is_at(end.bodies[1], {5 + 4 * 5.6, 5}, {4, 0}, 1));
    EXPECT_TRUE(is_at(end.bodies[2], {5 + 3 * 5.1, 5}, {3, 0}, 1));
}

TEST(Waiting, AnAddHeedsItsObstaclesBounce) {
    // The first is at the wall after 1 second, and at 4 after 4.
    const auto end =
        simulate({.box = {30, 30}, .duration = 5, .events = {add({2, 5}, {-1, 0}), add({2, 5}, {0, 1})}});
    EXPECT_TRUE(is_at(end.bodies[1], {2, 6}, {0, 1}, 1));
}

TEST(Waiting, ABodyMayTouchAWallButNotABody) {
    const auto end = simulate({.box = {6, 2},
                               .duration = 1,
                               .events = {add({1, 1}), add({3, 1}), add({5, std::nextafter(1.0, 2)})}});
    EXPECT_EQ(end.bodies.size(), 1U);
    EXPECT_THAT(end.waiting.events, ElementsAre(1, 2));
}

TEST(Waiting, AnAddOutsideWaitsForALargerBox) {
    const auto end = simulate({.box = {10, 10},
                               .duration = 3,
                               .events = {resize({20, 10}, 2), add({15, 5}, {1, 0}), add({5, 5}, {}, 4)}});
    ASSERT_EQ(end.bodies.size(), 1U);
    EXPECT_TRUE(is_at(end.bodies[0], {16, 5}, {1, 0}, 1));
    EXPECT_EQ(end.waiting, Waiting{});
}

TEST(Waiting, AResizeTakesEffectOnceAllAreInside) {
    // Inside after 6 seconds, at the left wall after 14, and at the new right one after 22.
    ScenarioCase scenario{
        .box = {20, 10}, .duration = 24, .events = {add({15, 5}, {-1, 0}), resize({10, 10}, 1)}};
    EXPECT_TRUE(is_at(simulate(scenario).bodies[0], {7, 5}, {-1, 0}, 1));

    Simulation simulation(scenario);
    simulation.run_until(5.999);
    EXPECT_THAT(simulation.answer().waiting.events, ElementsAre(1));
    simulation.run_until(6.001);
    EXPECT_EQ(simulation.box(), (Point{10, 10}));
}

TEST(Waiting, ALaterResizeReplacesOneThatWaits) {
    Simulation simulation({.box = {20, 10},
                           .duration = 9,
                           .events = {add({15, 5}, {-1, 0}), resize({10, 10}, 1), resize({30, 10}, 2)}});
    simulation.run_until(9);
    EXPECT_EQ(simulation.box(), (Point{30, 10}));
    EXPECT_EQ(simulation.answer().waiting, Waiting{});
}

TEST(Waiting, AnOutlineGrowsOnceItHasRoomAndTheGenerationAtOnce) {
    // They meet after 3 seconds. The first one's new part reaches 1.9 towards the second.
    Simulation simulation({.box = {30, 10},
                           .duration = 9,
                           .body = BodyKind::cluster,
                           .events = {add({5, 5}, {1, 0}), add({10, 5})}});
    simulation.run_until(3.899);
    EXPECT_EQ(simulation.body(0).state.generation, 2U);
    EXPECT_EQ(simulation.body(1).outline, 2U);
    EXPECT_THAT(simulation.answer().waiting.outlines, ElementsAre(0));
    simulation.run_until(3.901);
    EXPECT_THAT(simulation.answer().waiting.outlines, IsEmpty());
}

TEST(Waiting, AClustersNewPartMeetsTheWall) {
    // The second sets off from 10 after 3 seconds, and turns at 15 − 1.9.
    const auto end = simulate({.box = {15, 10},
                               .duration = 7,
                               .body = BodyKind::cluster,
                               .events = {add({5, 5}, {1, 0}), add({10, 5})}});
    EXPECT_TRUE(is_at(end.bodies[1], {12.2, 5}, {-1, 0}, 2));
}

}  // namespace
}  // namespace graze::sim
