#include "bench/harness/steward.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "bench/harness/trial_run.hpp"

namespace graze::bench {

std::optional<std::string> Steward::rules_out(const Contest& contest, const Entrant& entrant) {
    if (!entrant.excuse.empty()) return entrant.excuse;
    const std::string series = contest.series(entrant);
    if (too_slow_.contains(series)) return "too slow at a smaller size";

    // A trend can mislead, so only one that is far past the limit is believed.
    if (forms_[series].likely_seconds(contest.size) < 2 * limit_) return std::nullopt;
    too_slow_.insert(series);
    return fmt::format("far over {} s a frame, going by the smaller sizes", limit_);
}

std::optional<std::string> Steward::tries(const Contest& contest, const Course& course,
                                          const Entrant& entrant, Runner& runner) {
    const std::string series = contest.series(entrant);
    const double limit = limit_ / course.haste;
    if (forms_[series].worst_seconds(contest.size) < limit / 2) return std::nullopt;

    const Trial trial = trial_run(runner, std::max<std::size_t>(2, course.steps_timed_as_one), limit);
    if (trial == Trial::passed) return std::nullopt;
    if (trial == Trial::crashed) {
        if (entrant.role == Role::graze) throw std::runtime_error(contest.row(entrant) + " crashed");
        return "crashed";
    }
    too_slow_.insert(series);
    if (course.iterations_a_step > 1)
        return fmt::format("over {:.3g} s for {} tests", limit, course.iterations_a_step);
    if (course.steps_timed_as_one > 1)
        return fmt::format("over {} s a frame or {} s a replay", limit, 4 * limit);
    return fmt::format("over {} s a frame", limit);
}

void Steward::record(const Contest& contest, const Course& course, const Entrant& entrant,
                     double step_seconds) {
    // A pass over pair cases follows no trend, since larger shapes come in fewer cases.
    if (course.iterations_a_step == 1) forms_[contest.series(entrant)].add(contest.size, step_seconds);
}

}  // namespace graze::bench
