#pragma once

#include <gtest/gtest.h>

#include "core/sim/plane.hpp"
#include "core/sim/simulation.hpp"

namespace graze::sim {

inline ScenarioEvent add(Point at, Point velocity = {}, double time = 0, double degrees = 0) {
    return {time, Spawn{at, velocity, Turn::degrees(degrees)}};
}

inline ScenarioEvent resize(Point box, double time) { return {time, Resize{box}}; }

inline Simulation finished(const ScenarioCase& scenario, Tuning tuning = {}) {
    Simulation simulation(scenario, {}, tuning);
    simulation.run_until(scenario.duration);
    return simulation;
}

/// To within `tolerance` in every number.
inline testing::AssertionResult is_at(const BodyState& body, Point at, Point velocity,
                                      std::uint64_t generation, double tolerance = 1e-10) {
    if (taxicab(body.at - at) <= tolerance && taxicab(body.velocity - velocity) <= tolerance &&
        body.generation == generation)
        return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "at " << body.at.x << ", " << body.at.y << " with velocity " << body.velocity.x << ", "
           << body.velocity.y << " in generation " << body.generation;
}

}  // namespace graze::sim
