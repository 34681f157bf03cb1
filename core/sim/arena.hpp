// The state of a run, in its own units.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/sim/bounce_limit.hpp"
#include "core/sim/collider.hpp"
#include "core/sim/fine.hpp"
#include "core/sim/territories.hpp"
#include "core/sim/walls.hpp"

namespace graze::sim {

/// Bodies are numbered in the order in which they came in.
using Number = std::uint32_t;

struct alignas(64) Mover {
    Path path;
    double reach = 0;            ///< Of its outline from its centre.
    std::uint64_t revision = 0;  ///< Rises with each change of path or outline.
    Branch outline;
    Box extent;
    Point velocity;  ///< In the scenario's units.
    Turn turn;
    std::uint64_t generation = 1;
    BounceCount bounces;
};

/// A relative motion.
struct Course {
    Point way;
    double speed = 0;

    /// Nothing if it is too slow to cover a measurable share of the gap in the whole run.
    static std::optional<Course> of(Point drift) {
        if (taxicab(drift) < 0x1p-200) return std::nullopt;
        const double speed = length(drift);
        return Course{drift / speed, speed};
    }
};

struct Arena {
    Walls walls;
    Collider collider;
    Territories territories;
    std::vector<Mover> bodies;
    Fine now;

    [[nodiscard]] Territories::Tenant tenant(Number body) const {
        const Mover& mover = bodies[body];
        return {body, mover.path.at(now), mover.path.drift, mover.reach + collider.slack()};
    }
};

}  // namespace graze::sim
