#include "fuzz/shrink/shrink.hpp"

#include "fuzz/shrink/search.hpp"

namespace graze::fuzz {
namespace {

void shrink_settings(Search& search) {
    search.attempt([](Trial& trial) { trial.settings = {}; });
    search.attempt([](Trial& trial) { trial.settings.strategy = Strategy::automatic; });
    search.attempt([](Trial& trial) { trial.settings.threads = 1; });
    search.attempt([](Trial& trial) { trial.settings.threads = 2; });
    search.attempt([](Trial& trial) { trial.settings.vector_target.clear(); });
    search.attempt([](Trial& trial) { trial.settings.tuning.fast_stage = true; });
    search.attempt([](Trial& trial) { trial.settings.tuning.low_thresholds = false; });
    search.attempt([](Trial& trial) { trial.settings.tuning.volumes.outer = Volume::automatic; });
    search.attempt([](Trial& trial) { trial.settings.tuning.volumes.inner = Volume::automatic; });
}

}  // namespace

Trial shrink(Trial failing, const StillFails& still_fails, Effort effort) {
    Search search(std::move(failing), still_fails, effort);
    for (Cost before; search.cost() != before;) {
        before = search.cost();
        if (std::holds_alternative<SceneCase>(search.best().problem)) shrink_scene(search);
        if (std::holds_alternative<TerrainCase>(search.best().problem)) shrink_terrain(search);
        if (std::holds_alternative<ScenarioCase>(search.best().problem)) shrink_scenario(search);
        shrink_shapes(search);
        // Late, because low thresholds are what lets a small case fail like a large one.
        shrink_settings(search);
        shrink_poses(search);
        shrink_numbers(search);
    }
    return search.best();
}

std::string shrink_text(std::string failing, const std::function<bool(const std::string&)>& still_fails,
                        Effort effort) {
    Budget budget(effort);
    for (std::size_t before = 0; failing.size() != before;) {
        before = failing.size();
        drop_runs(budget, before, [&](std::size_t first, std::size_t last) {
            std::string candidate = failing.substr(0, first) + failing.substr(last);
            budget.spend();
            if (!still_fails(candidate)) return false;
            failing = std::move(candidate);
            return true;
        });
    }
    return failing;
}

}  // namespace graze::fuzz
