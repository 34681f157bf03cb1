#include "fuzz/shrink/shrink.hpp"

#include "fuzz/shrink/shrinker.hpp"

namespace graze::fuzz {
namespace {

void shrink_settings(Shrinker& shrinker) {
    shrinker.attempt([](Trial& trial) { trial.settings = {}; });
    shrinker.attempt([](Trial& trial) { trial.settings.strategy = Strategy::automatic; });
    shrinker.attempt([](Trial& trial) { trial.settings.threads = 1; });
    shrinker.attempt([](Trial& trial) { trial.settings.threads = 2; });
    shrinker.attempt([](Trial& trial) { trial.settings.vector_target.clear(); });
    shrinker.attempt([](Trial& trial) { trial.settings.tuning.fast_stage = true; });
    shrinker.attempt([](Trial& trial) { trial.settings.tuning.low_thresholds = false; });
    shrinker.attempt([](Trial& trial) { trial.settings.tuning.volumes.outer = Volume::automatic; });
    shrinker.attempt([](Trial& trial) { trial.settings.tuning.volumes.inner = Volume::automatic; });
}

void shrink_clearance(Shrinker& shrinker) {
    if (shrinker.parts().clearance == nullptr) return;
    shrinker.attempt_on_parts([](const Parts& parts) { parts.clearance->reset(); });
    if (*shrinker.parts().clearance)
        shrinker.attempt_on_parts([](const Parts& parts) { (*parts.clearance)->strict = false; });
}

}  // namespace

Trial shrink(Trial failing, const StillFails& still_fails, ShrinkLimits effort) {
    Shrinker shrinker(std::move(failing), still_fails, effort);
    for (Complexity before; shrinker.cost() != before;) {
        before = shrinker.cost();
        if (std::holds_alternative<SceneCase>(shrinker.best().problem)) shrink_scene(shrinker);
        if (std::holds_alternative<TerrainCase>(shrinker.best().problem)) shrink_terrain(shrinker);
        if (std::holds_alternative<ScenarioCase>(shrinker.best().problem)) shrink_scenario(shrinker);
        shrink_clearance(shrinker);
        shrink_shapes(shrinker);
        // Late, because low thresholds are what lets a small case fail like a large one.
        shrink_settings(shrinker);
        shrink_poses(shrinker);
        shrink_numbers(shrinker);
    }
    return shrinker.best();
}

std::string shrink_text(std::string failing, const std::function<bool(const std::string&)>& still_fails,
                        ShrinkLimits effort) {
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
