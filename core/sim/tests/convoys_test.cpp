#include <gtest/gtest.h>

#include <random>

#include "core/sim/tests/scenarios.hpp"

namespace graze::sim {
namespace {

/// A square of bodies, 3 apart.
void add_convoy(ScenarioCase& scenario, int side, Point corner, Point velocity) {
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            scenario.events.push_back(add(corner + Point{3.0 * column, 3.0 * row}, velocity));
    }
}

TEST(Convoys, CostAFewPredictionsABodyHoweverFarTheyGo) {
    ScenarioCase scenario{.box = {1e7, 1e7}, .duration = 1e6};
    add_convoy(scenario, 20, {5, 5}, {1, 2});
    add_convoy(scenario, 20, {500, 5}, {3, 1});
    add_convoy(scenario, 20, {5, 9e6}, {});
    const Simulation simulation = finished(scenario);
    EXPECT_TRUE(is_at(simulation.answer().bodies[0], {5 + 1e6, 5 + 2e6}, {1, 2}, 1));
    EXPECT_LT(simulation.predictions(), 12 * scenario.events.size());
}

TEST(Convoys, MeetWallsAndBodiesThatWaitOrComeLater) {
    for (const double appears : {0, 900}) {
        ScenarioCase scenario{.box = {2000, 40}, .duration = 1995};
        add_convoy(scenario, 8, {5, 5}, {1, 0});
        scenario.events.push_back(add({1000, 8}, {}, appears));
        const ScenarioAnswer end = finished(scenario).answer();
        // The second row passes its speed on, which leaves its last body at rest, and eight on their way.
        EXPECT_TRUE(is_at(end.bodies[8], {984, 8}, {}, 2, 1e-6)) << appears;
        EXPECT_EQ(end.wall_hits, 64U) << appears;
    }
}

std::vector<std::array<std::uint32_t, 2>> first_collisions(const ScenarioCase& scenario) {
    Simulation simulation(scenario);
    std::vector<std::array<std::uint32_t, 2>> pairs;
    for (const Step* step = nullptr;
         pairs.size() < 6 && (step = simulation.step(scenario.duration)) != nullptr;) {
        if (!step->bounce) continue;
        const auto [low, high] = std::minmax({step->bounce->body, step->bounce->other.value()});
        pairs.push_back({low, high});
    }
    return pairs;
}

/// At rest it has fat boxes, and in motion the kinetic tree.
TEST(Convoys, CollideAsTheyDoAtRest) {
    std::mt19937 random(GTEST_FLAG_GET(random_seed));
    const auto number = [&](double most) { return (random() * 0x1p-31 - 1) * most; };
    for (int round = 0; round < 20; ++round) {
        ScenarioCase resting{.box = {1e5, 1e5}, .duration = 2000, .body = static_cast<BodyKind>(round % 4)};
        add_convoy(resting, 6, {5e4, 5e4}, {});
        for (int i = 0; i < 3; ++i) {
            const Point velocity{number(2), number(2)};
            const Point goal{5e4 + 8 + number(7), 5e4 + 8 + number(7)};
            resting.events.push_back(add(goal - velocity * (1000 + 5 * i), velocity));
        }
        ScenarioCase moving = resting;
        const Point drift{number(9), 3};
        for (ScenarioEvent& event : moving.events) {
            Point& velocity = std::get<Spawn>(event.change).velocity;
            velocity = velocity + drift;
        }
        const auto expected = first_collisions(resting);
        EXPECT_FALSE(expected.empty());
        EXPECT_EQ(first_collisions(moving), expected) << round;
    }
}

TEST(Convoys, MakeANewBodyWaitUntilThereIsRoom) {
    ScenarioCase scenario{.box = {4000, 40}, .duration = 1000.5};
    add_convoy(scenario, 8, {5, 5}, {1, 0});
    scenario.events.push_back(add({1014, 14}, {}, 1000));
    EXPECT_EQ(finished(scenario).answer().waiting.events.size(), 1U);
}

TEST(Convoys, KeepLazyPredictionsExact) {
    ScenarioCase scenario{.box = {900, 700}, .duration = 1500};
    add_convoy(scenario, 7, {5, 5}, {1, 0.3});
    add_convoy(scenario, 7, {800, 20}, {-1, 0.26});
    for (int i = 1; i < 9; ++i) scenario.events.push_back(resize({900.0 + i, 700.0 - 9 * i}, 170 * i));
    const ScenarioAnswer lazy = finished(scenario).answer();
    EXPECT_GT(lazy.collisions, 50U);
    EXPECT_TRUE(lazy == finished(scenario, {.fast_stage = false}).answer());
}

}  // namespace
}  // namespace graze::sim
