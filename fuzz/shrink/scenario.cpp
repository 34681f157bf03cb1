// A scenario's places, sizes and velocities are left to the pass for numbers.
#include <cmath>

#include "fuzz/shrink/shrinker.hpp"

namespace graze::fuzz {
namespace {

ScenarioCase& scenario_of(Trial& trial) { return std::get<ScenarioCase>(trial.problem); }
const ScenarioCase& scenario_of(const Trial& trial) { return std::get<ScenarioCase>(trial.problem); }

template <class Select>
void simplify_time(Shrinker& shrinker, Select select) {
    const double time = select(scenario_of(shrinker.best()));
    for (const double simpler : {0.0, 1.0, std::ceil(time / 2), std::ceil(time), std::floor(time)})
        shrinker.attempt([&](Trial& trial) { select(scenario_of(trial)) = simpler; });
}

}  // namespace

void shrink_scenario(Shrinker& shrinker) {
    shrinker.drop_items([](auto& trial) -> auto& { return scenario_of(trial).events; });
    shrinker.attempt([](Trial& trial) { scenario_of(trial).body = BodyKind::face; });
    shrinker.attempt([](Trial& trial) { scenario_of(trial).mass = MassRule::equal; });
    simplify_time(
        shrinker, [](auto& scenario) -> auto& { return scenario.duration; });
    for (std::size_t i = 0; i < scenario_of(shrinker.best()).events.size(); ++i) {
        simplify_time(
            shrinker, [i](auto& scenario) -> auto& { return scenario.events[i].time; });
        shrinker.attempt([i](Trial& trial) {
            if (auto* spawn = std::get_if<Spawn>(&scenario_of(trial).events[i].change)) spawn->turn = {};
        });
    }
}

}  // namespace graze::fuzz
