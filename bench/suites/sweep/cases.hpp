// Shapes that start apart, and a motion of the first.
#pragma once

#include <functional>
#include <vector>

#include <graze/sweep.hpp>

#include "bench/harness/random.hpp"
#include "bench/suites/shapes/figures.hpp"
#include "core/formats/cases/case.hpp"

namespace graze::bench {

struct PosedSweep {
    std::uint32_t a = 0;  ///< In the pool.
    std::uint32_t b = 0;
    Pose pose_a;
    Pose pose_b;
    graze::Motion motion;
};

struct SweepCases {
    std::vector<Geometry> pool;
    std::vector<PosedSweep> sweeps;  ///< Hits and misses take turns, a hit first.

    SweepCase problem(std::size_t index) const {
        const auto& [a, b, pose_a, pose_b, motion] = sweeps[index];
        return {{pool[a], pose_a}, {pool[b], pose_b}, motion};
    }
};

/// Gives the poses and the motion, for shapes that fit the unit disc.
using Aim = std::function<PosedSweep(Random&)>;

/// From 2 to 5 away, and roughly at the obstacle.
PosedSweep aim_slide(Random& random);

/// The same slide with both turned alike, so that squares meet side to side.
PosedSweep aim_aligned_slide(Random& random);

/// Either way, with the obstacle within 2 of the arc and up to a fifth beyond its end.
PosedSweep aim_swing(Random& random, double radius, double degrees);

struct SweptKinds {
    figures::Maker mover = figures::convex;
    figures::Maker obstacle = figures::convex;
};

SweepCases sweep_cases(const Aim& aim, std::size_t edges, std::size_t count, SweptKinds kinds = {});

}  // namespace graze::bench
