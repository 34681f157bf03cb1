// Bodies that bounce in a box, from contact to contact. docs/commands.md gives the rules.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/formats/cases/scenario.hpp"
#include "core/sim/simulation_error.hpp"
#include "core/src/base/tuning.hpp"

namespace graze::sim {

struct Limits {
    /// For all bodies together, beyond an allowance for each: a 256th of this, and at least 64. A body that
    /// bounces more often than its allowance without moving is jammed.
    std::uint64_t bounces = 5'000'000;
};

/// A body at one moment.
struct BodySnapshot {
    BodyState state;
    Turn turn;
    std::uint64_t outline = 1;  ///< The generation that its outline has reached. Only a cluster's ever grows.
};

struct Bounce {
    std::uint32_t body = 0;
    std::optional<std::uint32_t> other;  ///< Missing for a wall.
};

/// What has changed at one moment. From one step to the next, all bodies move in straight lines.
struct Step {
    std::optional<Bounce> bounce;
    std::vector<std::uint32_t> changed;  ///< The bodies that came in, bounced or grew.
    bool resized = false;
};

/// Laws, at every moment at which it can be looked at:
///   - no two outlines share a point and none leaves the box, in exact arithmetic on the doubles given out;
///   - every body moves at its velocity;
///   - the generations add up to the bodies plus twice the collisions;
///   - looking changes nothing, and every bit is the same on every machine.
class Simulation {
public:
    /// The scenario is valid. Without the fast stage, each resize predicts every body again at once.
    explicit Simulation(const ScenarioCase& scenario, Limits limits = {}, Tuning tuning = {});
    Simulation(Simulation&&) noexcept;
    ~Simulation();

    /// Goes on to the next change. If there is none up to `until`, or up to the end, it goes on to there and
    /// returns null. Valid until the next call.
    ///
    /// Throws SimulationError if the run cannot go on. It can still be looked at, as it was at that time.
    const Step* step(double until);

    void run_until(double time);

    [[nodiscard]] double time() const;
    [[nodiscard]] Point box() const;
    [[nodiscard]] std::uint32_t body_count() const;
    [[nodiscard]] BodySnapshot body(std::uint32_t number) const;

    /// How often a body's next event has been worked out, which is nearly all the work.
    [[nodiscard]] std::uint64_t predictions() const;

    /// As if the scenario ended now.
    [[nodiscard]] ScenarioAnswer answer() const;

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

/// Throws SimulationError if the run cannot reach its end.
ScenarioAnswer simulate(const ScenarioCase& scenario, Limits limits = {});

inline double mass_of(MassRule rule, std::uint64_t generation) {
    return rule == MassRule::generation ? static_cast<double>(generation) : 1;
}

std::size_t spawns_in(const ScenarioCase& scenario);

}  // namespace graze::sim
