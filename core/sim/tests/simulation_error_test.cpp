// Runs that cannot go on, and runs that only look so.
#include <gmock/gmock.h>

#include "core/sim/tests/scenarios.hpp"
#include "core/sim/units.hpp"

namespace graze::sim {
namespace {

using Cause = SimulationError::Cause;

void expect_error(const ScenarioCase& scenario, Cause cause, const std::vector<std::uint32_t>& bodies,
                  double time, Limits limits = {.bounces = 10'000}) {
    try {
        simulate(scenario, limits);
        ADD_FAILURE() << "The run reached its end.";
    } catch (const SimulationError& error) {
        EXPECT_EQ(error.cause, cause);
        EXPECT_EQ(error.bodies, bodies);
        EXPECT_NEAR(error.time, time, 1e-6);
    }
}

TEST(SimulationError, ABodyThatJustFitsIsJammed) {
    ScenarioCase scenario{.box = {2, 2}, .duration = 3, .events = {add({1, 1}, {3, 0}, 1)}};
    expect_error(scenario, Cause::jam, {0}, 1);

    // Which way it would leave the jam is not defined, so more room later does not help.
    scenario.events.push_back(resize({20, 2}, 2));
    expect_error(scenario, Cause::jam, {0}, 1);

    scenario.events.back().time = 1;
    EXPECT_TRUE(is_at(simulate(scenario).bodies[0], {7, 1}, {3, 0}, 1));
}

TEST(SimulationError, ARowFromWallToWallIsNamedWithoutOtherBodies) {
    const ScenarioCase row{.box = {4 + 2e-12, 30},
                           .duration = 9,
                           .events = {add({2, 20}, {1, 0}), add({1, 5}, {1, 0}, 4), add({3 + 2e-12, 5})}};
    expect_error(row, Cause::jam, {1, 2}, 4);
}

TEST(SimulationError, TheRunCanStillBeLookedAt) {
    Simulation simulation(
        {.box = {20, 2}, .duration = 9, .events = {add({1, 1}, {1, 0}), add({9, 1}, {0, 1}, 2)}});
    EXPECT_THROW(simulation.run_until(9), SimulationError);
    EXPECT_THROW(simulation.step(9), SimulationError);
    EXPECT_EQ(simulation.time(), 2);
    EXPECT_TRUE(is_at(simulation.body(0).state, {3, 1}, {1, 0}, 1));
}

TEST(SimulationError, ABodySlidesAlongAChannelThatItJustFits) {
    const auto end = simulate({.box = {20, 2}, .duration = 2, .events = {add({1, 1}, {3, 0}), add({6, 1})}});
    EXPECT_TRUE(is_at(end.bodies[1], {9, 1}, {3, 0}, 2));
}

TEST(SimulationError, ABurstOfBouncesThatEndsIsFollowed) {
    // Two squares rattle from wall to wall until one has slid past the other, at a pace that would break the
    // limit if it lasted. They swap their speeds across, and keep those along.
    const double side = std::sqrt(2.0);
    const double room = 0x1p-12;
    const auto end = simulate(
        {.box = {2 * side + room, 1e5},
         .duration = 5000,
         .body = BodyKind::square,
         .events = {add({side / 2 + room / 4, 5}, {1, 0}), add({1.5 * side + room / 2, 5}, {0, 1})}});
    EXPECT_GT(end.collisions, 2000U);
    EXPECT_NEAR(end.bodies[1].at.y, 5005, 1e-6);
    EXPECT_NEAR(std::abs(end.bodies[0].velocity.x) + std::abs(end.bodies[1].velocity.x), 1, 1e-9);
}

TEST(SimulationError, TheRestingMiddleOfACradleIsNotJammed) {
    // Each outer body is away for 4 seconds.
    const auto end = simulate(
        {.box = {10, 4}, .duration = 801, .events = {add({1, 2}, {1, 0}), add({5, 2}), add({7 + 2e-12, 2})}},
        {.bounces = 2000});
    EXPECT_TRUE(is_at(end.bodies[1], {5, 2}, {0, 0}, 401, 1e-8));
}

TEST(SimulationError, TheLimitIsTheCallers) {
    // It hits a wall at 0.5 seconds, and then once a second. Its first 64 bounces are not counted.
    const ScenarioCase scenario{.box = {3, 3}, .duration = 1000, .events = {add({1.5, 1.5}, {1, 0})}};
    EXPECT_EQ(simulate(scenario, {.bounces = 936}).wall_hits, 1000U);
    expect_error(scenario, Cause::bounce_limit, {0}, 999.5, {.bounces = 935});
}

TEST(SimulationError, AstronomicallyManyBouncesEnd) {
    const auto at_speed = [](double speed) {
        return ScenarioCase{.box = {10, 10}, .duration = 1, .events = {add({5, 5}, {speed, speed / 3}, 0.5)}};
    };
    expect_error(at_speed(1e15), Cause::bounce_limit, {0}, 0.5);
    expect_error(at_speed(1e100), Cause::too_fast, {0}, 0.5);
}

TEST(SimulationError, GrowingMassesMayNotOutrunTheGap) {
    const Units units(
        {.box = {1e9, 1e9}, .duration = 1, .mass = MassRule::generation, .events = {add({5, 5}, {3, 0})}});
    EXPECT_EQ(units.top_speed(), 48);
}

TEST(SimulationError, ContactsAreNotGuessedAmongCoarseCoordinates) {
    // The far body makes the gap 1,776 radii.
    const auto beside_far_body = [](std::vector<ScenarioEvent> events, BodyKind kind = BodyKind::face) {
        events.insert(events.begin(), add({1e18, 1e18}));
        return ScenarioCase{.box = {2e18, 2e18}, .duration = 1, .body = kind, .events = std::move(events)};
    };
    expect_error(beside_far_body({add({5, 5}), add({15, 5})}), Cause::too_small, {1}, 0);
    expect_error(beside_far_body({add({5, 5}, {-1, 0})}), Cause::too_small, {1}, 0);
    expect_error(beside_far_body({add({5, 5})}, BodyKind::square), Cause::too_small, {1}, 0);
    expect_error(beside_far_body({add({5, 5}, {2e12, 0}), add({1e12, 500})}), Cause::too_small, {1, 2}, 0.5);
}

TEST(SimulationError, ATinyBodyStillBouncesOffWalls) {
    const auto end =
        simulate({.box = {1, 1}, .duration = 1, .radius = 1e-30, .events = {add({0.5, 0.5}, {1, 0})}});
    EXPECT_TRUE(is_at(end.bodies[0], {0.5, 0.5}, {-1, 0}, 1));
}

TEST(SimulationError, TheMessageNamesTheTimeAndTheBodies) {
    using testing::StartsWith;
    EXPECT_THAT(SimulationError(Cause::jam, {3}, 0.5).what(), StartsWith("at time 0.5, body 3 is jammed"));
    EXPECT_THAT(SimulationError(Cause::jam, {1, 2, 4}, 2).what(),
                StartsWith("at time 2, bodies 1, 2 and 4 are jammed"));
    EXPECT_THAT(SimulationError(Cause::too_fast, std::vector<std::uint32_t>(25, 7), 2).what(),
                testing::HasSubstr("7, 7 and 5 more are too fast"));
}

}  // namespace
}  // namespace graze::sim
