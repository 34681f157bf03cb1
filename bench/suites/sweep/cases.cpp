#include "bench/suites/sweep/cases.hpp"

#include <graze/hit.hpp>

namespace graze::bench {
namespace {

constexpr std::size_t pool_size = 32;

Point anywhere(Random& random) { return {random.between(-50, 50), random.between(-50, 50)}; }

Point beside(Point from, double distance, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {from.x + distance * std::cos(radians), from.y + distance * std::sin(radians)};
}

Pose turned_at(Random& random, Point at) { return Pose::degrees(at, random.degrees()); }

}  // namespace

PosedSweep aim_slide(Random& random) {
    const Point start = anywhere(random);
    const double heading = random.degrees();
    const double distance = random.between(2, 5);
    const Point obstacle = beside(beside(start, distance, heading), random.between(-2.5, 2.5), heading + 90);
    return {.pose_a = turned_at(random, start),
            .pose_b = turned_at(random, obstacle),
            .motion = Slide{beside({}, distance * random.between(0.5, 2), heading)}};
}

PosedSweep aim_aligned_slide(Random& random) {
    PosedSweep sweep = aim_slide(random);
    sweep.pose_b.turn = sweep.pose_a.turn;
    return sweep;
}

PosedSweep aim_swing(Random& random, double radius, double degrees) {
    const Point pivot = anywhere(random);
    const double start = random.degrees();
    const double angle = random.coin() ? degrees : -degrees;
    const Point on_arc = beside(pivot, radius, start + angle * random.between(0, 1.2));
    const double off = 2 * std::sqrt(random.between(0, 1));
    const Point obstacle = beside(on_arc, off, random.degrees());
    return {.pose_a = turned_at(random, beside(pivot, radius, start)),
            .pose_b = turned_at(random, obstacle),
            .motion = Swing::degrees(pivot, angle)};
}

SweepCases sweep_cases(const Aim& aim, std::size_t edges, std::size_t count, SweptKinds kinds) {
    Random random(edges);
    SweepCases cases;
    for (std::size_t i = 0; i < pool_size; ++i) cases.pool.push_back(kinds.mover(random, edges));
    while (kinds.obstacle != kinds.mover && cases.pool.size() < 2 * pool_size)
        cases.pool.push_back(kinds.obstacle(random, edges));
    const std::vector<Shape> shapes(cases.pool.begin(), cases.pool.end());
    const auto is_as_wanted = [&](const PosedSweep& sweep) {
        const auto& [a, b, pose_a, pose_b, motion] = sweep;
        return !hits(shapes[a], pose_a, shapes[b], pose_b) &&
               hits_during(shapes[a], pose_a, motion, shapes[b], pose_b) == (cases.sweeps.size() % 2 == 0);
    };
    // The attempts are few enough that a broken library is shown up as wrong, not by a hang.
    for (int attempts = 1; cases.sweeps.size() < count; ++attempts) {
        PosedSweep sweep = aim(random);
        sweep.a = random.below(pool_size);
        sweep.b = cases.pool.size() - pool_size + random.below(pool_size);
        if (!is_as_wanted(sweep) && attempts < 10'000) continue;
        cases.sweeps.push_back(sweep);
        attempts = 0;
    }
    return cases;
}

}  // namespace graze::bench
