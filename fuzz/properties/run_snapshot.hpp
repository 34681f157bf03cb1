// A simulation at one moment, as it states itself.
#pragma once

#include <algorithm>
#include <vector>

#include "core/sim/simulation.hpp"

namespace graze::fuzz {

struct RunSnapshot {
    explicit RunSnapshot(const sim::Simulation& simulation)
        : time(simulation.time()), box(simulation.box()), answer(simulation.answer()) {
        for (std::uint32_t i = 0; i < simulation.body_count(); ++i) bodies.push_back(simulation.body(i));
    }

    double time;
    Point box;
    ScenarioAnswer answer;
    std::vector<sim::BodySnapshot> bodies;
};

}  // namespace graze::fuzz
