// The state of a run, in its own units.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/sim/bounce_limit.hpp"
#include "core/sim/collider.hpp"
#include "core/sim/fat_boxes.hpp"
#include "core/sim/kinetic_tree.hpp"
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
    bool is_in_convoy = false;  ///< As last seen, since it last changed.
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
    KineticTree kinetic_tree;  ///< Its members have no fat boxes.
    std::vector<MovingBody> bodies;
    DoubleDouble now;
    std::vector<BodyIndex> found;  ///< By `with_convoys`.

    [[nodiscard]] FatBoxes::Proxy proxy(BodyIndex body) const {
        const MovingBody& moving = bodies[body];
        return {body, moving.trajectory.at(now), moving.trajectory.velocity, moving.reach + collider.slack()};
    }

    /// A proxy's neighbours among the fat boxes, and after them the members of the kinetic tree that it comes
    /// near in the next while. Valid until the next call.
    std::span<const BodyIndex> with_convoys(std::span<const BodyIndex> neighbours,
                                            const FatBoxes::Proxy& proxy, double within) {
        found.assign(neighbours.begin(), neighbours.end());
        kinetic_tree.find_near(proxy, now, within, found);
        return found;
    }
};

}  // namespace graze::sim
