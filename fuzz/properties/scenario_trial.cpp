#include "fuzz/properties/scenario_trial.hpp"

#include <bit>
#include <stdexcept>

#include <fmt/format.h>

#include "core/sim/recording.hpp"
#include "fuzz/properties/geometry_invariants.hpp"
#include "fuzz/properties/mechanics.hpp"

namespace graze::fuzz {
namespace {

constexpr sim::Limits limits{.bounces = 512};
constexpr std::size_t frames = 2;

class CheckedRun {
public:
    explicit CheckedRun(const ScenarioCase& scenario)
        : scenario_(scenario), simulation_(scenario, limits), last_(simulation_), geometry_(scenario) {}

    std::optional<Fault> first_fault() {
        for (std::size_t frame = 1; frame <= frames; ++frame) {
            const double time = sim::time_of_frame(frame, frames, scenario_.duration);
            while (const sim::Step* step = simulation_.step(time)) {
                if (auto fault = follow(step->bounce, is_for_oracles(*step))) return fault;
            }
            if (auto fault = follow(std::nullopt, true)) return fault;
        }
        return fault_at_end();
    }

    [[nodiscard]] const RunSnapshot& last() const { return last_; }
    [[nodiscard]] const GeometryInvariants& geometry() const { return geometry_; }

private:
    /// The oracles are slow, so they see the first bounces and then ever fewer.
    bool is_for_oracles(const sim::Step& step) {
        if (!step.bounce && simulation_.time() == 0) return false;
        ++steps_;
        return std::has_single_bit(steps_) || steps_ == 3;
    }

    std::optional<Fault> follow(const std::optional<sim::Bounce>& bounce, bool asks_oracles) {
        const RunSnapshot before = std::exchange(last_, RunSnapshot(simulation_));
        std::optional<Fault> fault = check_mechanics(scenario_, before, bounce, last_);
        if (!fault && asks_oracles) fault = geometry_.inspect(last_);
        if (!fault && asks_oracles) fault = geometry_.inspect(before, bounce, last_);
        return fault;
    }

    std::optional<Fault> fault_at_end() const {
        const auto is_due_add = [&](const ScenarioEvent& event) {
            return std::holds_alternative<Spawn>(event.change) && event.time <= scenario_.duration;
        };
        const auto waiting = std::ranges::count_if(last_.answer.waiting.events, [&](std::uint32_t event) {
            return is_due_add(scenario_.events[event]);
        });
        if (std::ssize(last_.bodies) + waiting != std::ranges::count_if(scenario_.events, is_due_add))
            return Fault{.kind = "lost-body", .description = "An add has neither come in nor waits."};
        if (end_without_looking() != last_.answer)
            return Fault{.kind = "law-looking", .description = "Looking at a run changes its end."};
        return std::nullopt;
    }

    std::optional<ScenarioAnswer> end_without_looking() const {
        try {
            return sim::simulate(scenario_, limits);
        } catch (const sim::SimulationError&) {
            return std::nullopt;
        }
    }

    const ScenarioCase& scenario_;
    sim::Simulation simulation_;
    RunSnapshot last_;
    GeometryInvariants geometry_;
    std::size_t steps_ = 0;
};

}  // namespace

Outcome try_scenario(const ScenarioCase& scenario) {
    CheckedRun run(scenario);
    std::optional<Fault> fault;
    try {
        fault = run.first_fault();
    } catch (const sim::SimulationError&) {
        return {oracle::Answers{.oracle_results = oracle::ask_oracles(scenario)}};
    } catch (const std::logic_error& error) {
        fault = {.kind = "gave-up", .description = fmt::format("It stops with the error: {}.", error.what())};
    }
    if (!fault) return {oracle::Answers{false, run.geometry().oracle_results()}};
    fault->description +=
        fmt::format(" That is at time {}, with --max-bounces {}.", run.last().time, limits.bounces);
    return {{run.last().answer, oracle::ask_oracles(scenario)}, fault};
}

}  // namespace graze::fuzz
