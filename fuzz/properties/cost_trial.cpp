#include "fuzz/properties/cost_trial.hpp"

#include <fmt/format.h>

#include "fuzz/cost/meter.hpp"
#include "fuzz/input/kind.hpp"

namespace graze::fuzz {
namespace {

/// The name of the claim follows, so that shrinking keeps the claim.
constexpr std::string_view past_bound = "slow-";

Fault fault_of(const Work& work, const Problem& problem) {
    const std::string kind = fmt::format("{}{}", past_bound, work.claim().name);
    std::string shapes;
    if (const auto* pair = std::get_if<PairCase>(&problem))
        shapes = "/" + kinds_of(pair->a.geometry, pair->b.geometry);
    if (const auto* sweep = std::get_if<SweepCase>(&problem))
        shapes = "/" + kinds_of(sweep->a.geometry, sweep->b.geometry);
    return {kind, "cost/" + kind + shapes,
            fmt::format("At E = {}, the work is {:.3g} times the bound of the claim \"{}\".", work.size.edges,
                        work.share(), work.claim().name)};
}

/// Whether the oracles take about as long as counting a large case does.
bool is_cheap_to_judge(const Trial& trial, const Work& work) {
    const bool asks_for_hits =
        std::holds_alternative<PairCase>(trial.problem) || std::holds_alternative<SceneCase>(trial.problem);
    return asks_for_hits && !has_motion(trial.problem) && !trial.contact && work.size.edges <= 16;
}

}  // namespace

Outcome try_cost(const Trial& trial, const oracle::Subject& subject) {
    Outcome outcome;
    std::optional<Work> work;
    try {
        work = measure_work(trial, subject.name());
    } catch (const oracle::SubjectFailure& failure) {
        outcome.fault = {failure.kind(), std::string("cost/") + failure.kind(), failure.what()};
        outcome.log = failure.log();
    }
    if (work && work->share() > 1) {
        outcome.fault = fault_of(*work, trial.problem);
    } else if (work && is_cheap_to_judge(trial, *work)) {
        Trial plain = trial;
        plain.cost = false;
        outcome = run_trial(plain, subject);
    }
    outcome.work = work;
    return outcome;
}

bool is_past_bound(const Fault& fault) { return fault.kind.starts_with(past_bound); }

}  // namespace graze::fuzz
