// What happens to a body next, if no other changes course first.
#pragma once

#include <utility>
#include <vector>

#include "core/sim/arena.hpp"

namespace graze::sim {

struct Event {
    enum class Kind {
        meeting,
        wall,
        border,   ///< It leaves its territory.
        opening,  ///< It may have made way for something that waits.
    };

    Fine time = never;
    Kind kind = Kind::border;
    Number other = 0;
    std::uint64_t others_revision = 0;  ///< A meeting is void once that has changed.
    Point normal;                       ///< Of a meeting or a wall, towards the body.
};

/// Of two bodies that will meet, the one that changed last foresees it, unless it has an earlier event.
class Forecaster {
public:
    explicit Forecaster(Arena& arena) : arena_(arena) {}

    /// The earlier of `known` and what its path leads to.
    Event next_event(Number body, Event known);

private:
    void look_for_walls(const Mover& body, Point at, Event& first) const;
    void list_approaches(const Territories::Tenant& tenant, std::span<const Number> neighbours,
                         double within);
    void look_for_meeting(Number body, Number other, Fine start, Event& first);

    Arena& arena_;
    std::vector<std::pair<double, Number>> approaches_;  ///< How soon its bound meets another's.
};

}  // namespace graze::sim
