// The state of a run, in its own units.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/sim/bounce_limit.hpp"
#include "core/sim/collider.hpp"
#include "core/sim/fat_boxes.hpp"
#include "core/sim/trajectory.hpp"
#include "core/sim/walls.hpp"

namespace graze::sim {

/// Bodies are numbered in the order in which they came in.
using BodyIndex = std::uint32_t;

struct alignas(64) MovingBody {
    Trajectory trajectory;
    double reach = 0;            ///< Of its outline from its centre.
    std::uint64_t revision = 0;  ///< Rises with each change of trajectory or outline.
    Subtree outline;
    Box extent;
    Point stated_velocity;  ///< In the scenario's units.
    Turn turn;
    std::uint64_t generation = 1;
    BounceCount bounces;
};

struct RelativeVelocity {
    Point direction;
    double speed = 0;

    /// Nothing if it is too slow to cover a measurable share of the gap in the whole run.
    static std::optional<RelativeVelocity> of(Point velocity) {
        if (taxicab(velocity) < 0x1p-200) return std::nullopt;
        const double speed = length(velocity);
        return RelativeVelocity{velocity / speed, speed};
    }
};

struct State {
    Walls walls;
    Collider collider;
    FatBoxes fat_boxes;
    std::vector<MovingBody> bodies;
    DoubleDouble now;

    [[nodiscard]] FatBoxes::Proxy proxy(BodyIndex body) const {
        const MovingBody& moving = bodies[body];
        return {body, moving.trajectory.at(now), moving.trajectory.velocity, moving.reach + collider.slack()};
    }
};

}  // namespace graze::sim
