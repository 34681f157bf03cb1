#include "fuzz/shrink/shrinker.hpp"

#include "core/src/base/validate_motion.hpp"

namespace graze::fuzz {
namespace {

/// A chain of two points would be stored as a segment, which may not fail.
bool is_short_chain(const Placed* shape) {
    const auto* chain = std::get_if<Chain>(&shape->geometry);
    return chain != nullptr && chain->points.size() < 3;
}

bool is_bad_scenario(const Problem& problem, const Parts& parts) {
    const auto* scenario = std::get_if<ScenarioCase>(&problem);
    if (scenario == nullptr) return false;
    const auto is_negative = [](Point box) { return box.x < 0 || box.y < 0; };
    const auto is_bad = [&](const ScenarioEvent& event) {
        const auto* spawn = std::get_if<Spawn>(&event.change);
        return spawn != nullptr ? !is_valid(Pose{.turn = spawn->turn})
                                : is_negative(std::get<Resize>(event.change).box);
    };
    return scenario->radius <= 0 || is_negative(scenario->box) ||
           std::ranges::any_of(scenario->events, is_bad) ||
           !std::ranges::all_of(parts.lengths, [](const double* length) { return in_range(*length); });
}

bool is_acceptable(const Parts& candidate, const Parts& best) {
    try {
        for (const Placed* shape : candidate.outermost) validate(shape->geometry);
        for (const Point* walk : candidate.walks) validate(Pose{*walk});
        if (candidate.clearance != nullptr && *candidate.clearance) validate(**candidate.clearance);
    } catch (const InvalidInput&) {
        return false;
    }
    const auto short_chains = [](const Parts& parts) {
        return std::ranges::count_if(parts.shapes, is_short_chain);
    };
    return std::ranges::all_of(candidate.poses, [](const Pose* pose) { return is_valid(*pose); }) &&
           std::ranges::all_of(candidate.motions, [](const Motion* motion) { return is_valid(*motion); }) &&
           short_chains(candidate) <= short_chains(best);
}

}  // namespace

Shrinker::Shrinker(Trial failing, const StillFails& still_fails, ShrinkLimits effort)
    : best_(std::move(failing)),
      parts_(best_.problem),
      cost_(complexity_of(best_, parts_)),
      still_fails_(still_fails),
      budget_(effort) {}

bool Shrinker::attempt(const std::function<void(Trial&)>& edit) {
    if (budget_.is_spent()) return false;
    Trial candidate = best_;
    edit(candidate);
    const Parts parts(candidate.problem);
    if (!is_acceptable(parts, parts_) || is_bad_scenario(candidate.problem, parts)) return false;
    const Complexity cost = complexity_of(candidate, parts);
    if (cost >= cost_) return false;

    budget_.spend();
    if (!still_fails_(candidate)) return false;
    best_ = std::move(candidate);
    parts_ = Parts(best_.problem);
    cost_ = cost;
    return true;
}

bool Shrinker::attempt_on_parts(const std::function<void(const Parts&)>& edit) {
    return attempt([&](Trial& trial) { edit(Parts(trial.problem)); });
}

}  // namespace graze::fuzz
