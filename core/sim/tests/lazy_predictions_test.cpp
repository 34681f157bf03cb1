#include <gtest/gtest.h>

#include <random>

#include "core/sim/tests/scenarios.hpp"

namespace graze::sim {
namespace {

/// A lattice of bodies with random velocities, in a box whose size goes by the number of the resize.
template <class Size>
ScenarioCase crowd_with_resizes(int side, int resizes, double duration, const Size& size) {
    std::mt19937 random(side);
    const auto speed = [&] { return random() * 0x1p-31 - 1; };
    ScenarioCase scenario;
    scenario.box = size(0);
    scenario.duration = duration;
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        scenario.events.push_back(add({4.0 * (i % side) + 2, 4.0 * row + 2}, {speed(), speed()}, 0, 7 * i));
    }
    for (int i = 1; i <= resizes; ++i) scenario.events.push_back(resize(size(i), duration * i / resizes));
    return scenario;
}

TEST(LazyPredictions, KeepEveryBitOfARun) {
    for (const BodyKind kind : {BodyKind::face, BodyKind::square, BodyKind::cluster}) {
        for (const int resizes : {5, 300}) {
            ScenarioCase scenario = crowd_with_resizes(6, resizes, 30, [](int i) {
                return Point{21 + 0.1 * std::abs(i % 80 - 40), 22 + 0.7 * (i % 7)};
            });
            scenario.body = kind;
            const Simulation lazy = finished(scenario);
            const Simulation eager = finished(scenario, {.fast_stage = false});
            EXPECT_GT(lazy.answer().collisions, 50U);
            EXPECT_TRUE(lazy.answer() == eager.answer()) << resizes;
            EXPECT_EQ(lazy.box(), eager.box());
        }
    }
}

TEST(LazyPredictions, MakeAResizeCostAFewBodies) {
    constexpr int side = 50;
    constexpr int count = side * side;
    for (const double rate : {1.0, -0.5}) {
        const auto size = [&](int i) {
            return Point{4 * side + rate * i / count, 4 * side + rate * i / count};
        };
        const Simulation simulation = finished(crowd_with_resizes(side, count, 1, size));
        EXPECT_NE(simulation.box(), size(0));
        EXPECT_LT(simulation.predictions(), 40U * count) << rate;
    }
}

}  // namespace
}  // namespace graze::sim
