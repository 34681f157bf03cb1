// A scenario's places, sizes and velocities are left to the pass for numbers.
#include <cmath>

#include "fuzz/shrink/search.hpp"

namespace graze::fuzz {
namespace {

ScenarioCase& scenario_of(Trial& trial) { return std::get<ScenarioCase>(trial.problem); }
const ScenarioCase& scenario_of(const Trial& trial) { return std::get<ScenarioCase>(trial.problem); }

template <class Select>
void simplify_time(Search& search, Select select) {
    const double time = select(scenario_of(search.best()));
    for (const double simpler : {0.0, 1.0, std::ceil(time / 2), std::ceil(time), std::floor(time)})
        search.attempt([&](Trial& trial) { select(scenario_of(trial)) = simpler; });
}

}  // namespace

void shrink_scenario(Search& search) {
    search.drop_items([](auto& trial) -> auto& { return scenario_of(trial).events; });
    search.attempt([](Trial& trial) { scenario_of(trial).body = BodyKind::face; });
    search.attempt([](Trial& trial) { scenario_of(trial).mass = MassRule::equal; });
    simplify_time(
        search, [](auto& scenario) -> auto& { return scenario.duration; });
    for (std::size_t i = 0; i < scenario_of(search.best()).events.size(); ++i) {
        simplify_time(
            search, [i](auto& scenario) -> auto& { return scenario.events[i].time; });
        search.attempt([i](Trial& trial) {
            if (auto* entrance = std::get_if<Entrance>(&scenario_of(trial).events[i].change))
                entrance->turn = {};
        });
    }
}

}  // namespace graze::fuzz
