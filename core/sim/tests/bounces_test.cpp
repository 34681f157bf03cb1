// Bounces that can be worked out by hand.
#include <numbers>

#include "core/sim/random_scenario.hpp"
#include "core/sim/tests/scenarios.hpp"
#include "core/sim/units.hpp"

namespace graze::sim {
namespace {

using std::numbers::sqrt2;

TEST(Bounce, HeadOnSwapsVelocities) {
    // They close 8 at 4 a second, and meet at 11 and 13.
    const auto end =
        simulate({.box = {30, 10}, .duration = 3, .events = {add({5, 5}, {3, 0}), add({15, 5}, {-1, 0})}});
    EXPECT_TRUE(is_at(end.bodies[0], {10, 5}, {-1, 0}, 2));
    EXPECT_TRUE(is_at(end.bodies[1], {16, 5}, {3, 0}, 2));
    EXPECT_EQ(end.collisions, 1U);
    EXPECT_EQ(end.wall_hits, 0U);
}

TEST(Bounce, GlancingPartsAtRightAngles) {
    // After 1 second the centres are (1.6, 1.2) apart, so the normal is (0.8, 0.6).
    const auto end =
        simulate({.box = {40, 40}, .duration = 2, .events = {add({10, 20}, {5, 0}), add({16.6, 21.2})}});
    EXPECT_TRUE(is_at(end.bodies[0], {16.8, 17.6}, {1.8, -2.4}, 2));
    EXPECT_TRUE(is_at(end.bodies[1], {19.8, 23.6}, {3.2, 2.4}, 2));
}

TEST(Bounce, MassesAreTheGenerationsBeforeTheHit) {
    // The second body takes all the speed at 1 second, and then has mass 2 against the third's 1.
    const auto end = simulate({.box = {40, 10},
                               .duration = 3,
                               .mass = MassRule::generation,
                               .events = {add({5, 5}, {3, 0}), add({10, 5}), add({15, 5})}});
    EXPECT_TRUE(is_at(end.bodies[0], {8, 5}, {0, 0}, 2));
    EXPECT_TRUE(is_at(end.bodies[1], {14, 5}, {1, 0}, 3));
    EXPECT_TRUE(is_at(end.bodies[2], {19, 5}, {4, 0}, 2));
}

TEST(Bounce, AWallReflectsAndACornerIsTwo) {
    const auto wall = simulate({.box = {10, 10}, .duration = 3, .events = {add({5, 5}, {2, 1})}});
    EXPECT_TRUE(is_at(wall.bodies[0], {7, 8}, {-2, 1}, 1));
    EXPECT_EQ(wall.wall_hits, 1U);

    const auto corner = simulate({.box = {10, 10}, .duration = 3, .events = {add({5, 5}, {-2, -2})}});
    EXPECT_TRUE(is_at(corner.bodies[0], {3, 3}, {2, 2}, 1));
    EXPECT_EQ(corner.wall_hits, 2U);
}

TEST(Bounce, SquaresMeetOnTheirEdgesAndKeepTheirTurn) {
    // The face of the first meets the tip of the second, well off the line of their centres.
    const double apart = 1 + sqrt2 / 2;
    const auto end = simulate({.box = {30, 10},
                               .duration = 2,
                               .body = BodyKind::square,
                               .events = {add({5, 5}, {3, 0}), add({8 + apart, 5.5}, {}, 0, 45)}});
    EXPECT_TRUE(is_at(end.bodies[0], {8, 5}, {0, 0}, 2));
    EXPECT_TRUE(is_at(end.bodies[1], {11 + apart, 5.5}, {3, 0}, 2));
}

TEST(Bounce, AlignedSquaresMeetFlat) {
    const auto end = simulate({.box = {30, 10},
                               .duration = 2,
                               .body = BodyKind::square,
                               .events = {add({5, 5}, {3, 0}), add({8 + sqrt2, 5})}});
    EXPECT_TRUE(is_at(end.bodies[0], {8, 5}, {0, 0}, 2));
    EXPECT_TRUE(is_at(end.bodies[1], {11 + sqrt2, 5}, {3, 0}, 2));
}

TEST(Bounce, ATriangleReachesAsFarAsItsTurnSays) {
    const auto falling = [](double degrees) {
        return simulate({.box = {10, 10},
                         .duration = 6,
                         .body = BodyKind::triangle,
                         .events = {add({5, 5}, {0, -1}, 0, degrees)}});
    };
    EXPECT_TRUE(is_at(falling(0).bodies[0], {5, 2}, {0, 1}, 1));
    EXPECT_TRUE(is_at(falling(180).bodies[0], {5, 3}, {0, 1}, 1));
}

TEST(Bounce, ACradlePassesItsSpeedAlong) {
    ScenarioCase cradle{.box = {40, 4}, .duration = 4, .events = {add({5, 2}, {1, 0})}};
    for (int i = 0; i < 5; ++i) cradle.events.push_back(add({10 + i * (2 + 1e-11), 2}));
    const auto end = simulate(cradle);
    EXPECT_EQ(end.collisions, 5U);
    EXPECT_TRUE(is_at(end.bodies[2], {12, 2}, {0, 0}, 3));
    EXPECT_TRUE(is_at(end.bodies[5], {19, 2}, {1, 0}, 2));
}

TEST(Bounce, SimultaneousContactsAreTakenInTurn) {
    const auto end = simulate({.box = {30, 10},
                               .duration = 5,
                               .events = {add({10, 5}, {1, 0}), add({15, 5}), add({20, 5}, {-1, 0})}});
    EXPECT_EQ(end.collisions, 3U);
    EXPECT_TRUE(is_at(end.bodies[1], {15, 5}, {0, 0}, 4));
    EXPECT_EQ(end.bodies[0].velocity, (Point{-1, 0}));
    EXPECT_EQ(end.bodies[2].velocity, (Point{1, 0}));
}

TEST(Bounce, ANearMissIsAMissAndANearHitAHit) {
    const auto collisions = [](double aside) {
        return simulate(
                   {.box = {30, 10}, .duration = 9, .events = {add({5, 4}, {1, 0}), add({10, 4 + aside})}})
            .collisions;
    };
    EXPECT_EQ(collisions(2 + 1e-11), 0U);
    EXPECT_EQ(collisions(2 - 1e-11), 1U);
}

TEST(Bounce, StopsShortByTheGap) {
    const ScenarioCase scenario{
        .box = {30, 10}, .duration = 9, .events = {add({5, 5}, {1, 0}), add({10, 5})}};
    Simulation simulation(scenario);
    while (!simulation.step(9)->bounce) continue;
    EXPECT_EQ(gap_of(scenario), 0x1p-40);
    EXPECT_NEAR(8 - simulation.body(0).state.at.x, 0x1p-40, 0x1p-46);
}

TEST(Bounce, NoSpeedTunnelsAtAnyScale) {
    for (const double size : {1e-300, 1e-9, 1.0, 1e90}) {
        for (const double speed : {1e-3, 1.0, 1e30, 1e99}) {
            const double duration = 3 * size / speed;
            if (duration < 1e-305) continue;
            const auto end = simulate(
                {.box = Point{30, 10} * size,
                 .duration = duration,
                 .radius = size,
                 .events = {add(Point{5, 5} * size, {3 * speed, 0}), add(Point{15, 5} * size, {-speed, 0})}});
            const BodyState& body = end.bodies[1];
            EXPECT_TRUE(is_at({body.at / size, body.velocity / speed, body.generation}, {16, 5}, {3, 0}, 2))
                << size << " " << speed;
        }
    }
}

TEST(Bounce, ManyWallsAddUp) {
    // 80,002 is 5,000 round trips and 2 more.
    const auto end =
        simulate({.box = {10, 10}, .duration = 1001, .events = {add({5, 5}, {80'002, 0}, 1000)}});
    EXPECT_EQ(end.wall_hits, 10'000U);
    EXPECT_TRUE(is_at(end.bodies[0], {7, 5}, {80'002, 0}, 1, 1e-7));
}

TEST(Bounce, AVastBoxCostsNoAccuracy) {
    for (const MassRule mass : {MassRule::equal, MassRule::generation}) {
        const auto end =
            simulate({.box = {1e100, 1e100},
                      .duration = 3,
                      .mass = mass,
                      .events = {add({5, 5}, {3, 0}), add({15, 5}, {-1, 0}), add({1e99, 5}, {}, 4)}});
        ASSERT_EQ(end.bodies.size(), 2U);
        EXPECT_TRUE(is_at(end.bodies[1], {16, 5}, {3, 0}, 2));
    }
}

TEST(Bounce, AFlockCrossesAVastBox) {
    ScenarioCase flock{.box = {1e12, 200}, .duration = 1e11};
    for (int i = 0; i < 40; ++i) flock.events.push_back(add({5, 2 + 3.0 * i}, {1, 0}));
    EXPECT_TRUE(is_at(simulate(flock).bodies[39], {1e11 + 5, 119}, {1, 0}, 1));
}

/// The plain twin: discs in plain doubles, with every pair tried at every step.
class EveryPair {
public:
    explicit EveryPair(const ScenarioCase& scenario) : box_(scenario.box) {
        for (const ScenarioEvent& event : scenario.events)
            bodies.push_back({std::get<Spawn>(event.change).at, std::get<Spawn>(event.change).velocity});
        for (double left = scenario.duration; left > 0;) left -= step(left);
    }

    std::vector<BodyState> bodies;

private:
    double step(double soonest) {
        std::function<void()> bounce = [] {};
        const auto consider = [&](double time, const auto& action) {
            if (time >= 0 && time < soonest) std::tie(soonest, bounce) = std::pair(time, action);
        };
        for (BodyState& a : bodies) {
            for (const Axis axis : axes) {
                consider(((a.velocity.*axis > 0 ? box_.*axis - 1 : 1) - a.at.*axis) / a.velocity.*axis,
                         [&a, axis] { a.velocity.*axis *= -1; });
            }
            for (BodyState& b : bodies) consider(time_to_meet(a, b), [&a, &b] { collide(a, b); });
        }
        for (BodyState& body : bodies) body.at = body.at + body.velocity * soonest;
        bounce();
        return soonest;
    }

    static double time_to_meet(const BodyState& a, const BodyState& b) {
        const Point offset = a.at - b.at;
        const Point direction = a.velocity - b.velocity;
        const double root =
            std::sqrt(4 * dot(direction, direction) - cross(offset, direction) * cross(offset, direction));
        return dot(offset, direction) < 0 ? (-dot(offset, direction) - root) / dot(direction, direction) : -1;
    }

    static void collide(BodyState& a, BodyState& b) {
        const Point change = (a.at - b.at) * (dot(a.at - b.at, a.velocity - b.velocity) / 4);
        a = {a.at, a.velocity - change, a.generation + 1};
        b = {b.at, b.velocity + change, b.generation + 1};
    }

    Point box_;
};

TEST(Bounce, AGasDoesAsItsPlainTwin) {
    ScenarioCase gas = random_scenario(120, 7);
    gas.duration = 1;
    const ScenarioAnswer end = simulate(gas);
    const EveryPair twin(gas);
    EXPECT_GT(end.collisions, 60U);
    ASSERT_EQ(end.bodies.size(), 120U);
    for (std::size_t i = 0; i < 120; ++i) {
        const auto& [at, velocity, generation] = twin.bodies[i];
        EXPECT_TRUE(is_at(end.bodies[i], at, velocity, generation, 1e-4)) << i;
    }
}

/// The places are recorded, not worked out. A gas magnifies one different rounding until it shows.
TEST(Bounce, EveryBitIsTheSameEverywhere) {
    std::vector<double> places;
    for (const BodyKind kind : {BodyKind::face, BodyKind::square, BodyKind::triangle, BodyKind::cluster}) {
        ScenarioCase gas = random_scenario(12, 1);
        gas.body = kind;
        gas.duration = 4;
        places.push_back(simulate(gas).bodies[0].at.x);
    }
    EXPECT_EQ(places,
              (std::vector{10.484473569778107, 13.767250330150816, 8.192451447362716, 6.9710083739102675}));
}

}  // namespace
}  // namespace graze::sim
