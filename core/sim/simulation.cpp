#include "core/sim/simulation.hpp"

#include <algorithm>

#include "core/sim/engine.hpp"

namespace graze::sim {

Simulation::Simulation(const ScenarioCase& scenario, Limits limits, Tuning tuning)
    : engine_(std::make_unique<Engine>(scenario, limits, tuning)) {}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

const Step* Simulation::step(double until) { return engine_->step(until); }

void Simulation::run_until(double time) {
    while (step(time) != nullptr) continue;
}

double Simulation::time() const { return engine_->time(); }
Point Simulation::box() const { return engine_->box(); }
std::uint32_t Simulation::body_count() const { return engine_->body_count(); }
BodySnapshot Simulation::body(std::uint32_t number) const { return engine_->body(number); }
std::uint64_t Simulation::predictions() const { return engine_->predictions(); }
ScenarioAnswer Simulation::answer() const { return engine_->answer(); }

ScenarioAnswer simulate(const ScenarioCase& scenario, Limits limits) {
    Simulation simulation(scenario, limits);
    simulation.run_until(scenario.duration);
    return simulation.answer();
}

std::size_t spawns_in(const ScenarioCase& scenario) {
    return std::ranges::count_if(scenario.events, [](const ScenarioEvent& event) {
        return std::holds_alternative<Spawn>(event.change);
    });
}

}  // namespace graze::sim
