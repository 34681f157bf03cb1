#include "bench/harness/time_budget.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "bench/harness/trial_run.hpp"

namespace graze::bench {

std::optional<std::string> TimeBudget::skip_by_trend(const Benchmark& benchmark, const EngineInfo& info) {
    if (!info.skip_reason.empty()) return info.skip_reason;
    const std::string series = benchmark.series(info);
    if (too_slow_.contains(series)) return "too slow at a smaller size";

    // A trend can mislead, so only one that is far past the limit is believed.
    if (trends_[series].likely_seconds(benchmark.size) < 2 * limit_) return std::nullopt;
    too_slow_.insert(series);
    return fmt::format("far over {} s a frame, going by the smaller sizes", limit_);
}

std::optional<std::string> TimeBudget::skip_by_trial(const Benchmark& benchmark, const Fixture& fixture,
                                                     const EngineInfo& info, Runner& runner) {
    const std::string series = benchmark.series(info);
    const double limit = limit_ / fixture.time_divisor;
    if (trends_[series].worst_seconds(benchmark.size) < limit / 2) return std::nullopt;

    const DryRunResult trial = trial_run(runner, std::max<std::size_t>(2, fixture.steps_timed_as_one), limit);
    if (trial == DryRunResult::passed) return std::nullopt;
    if (trial == DryRunResult::crashed) {
        if (info.role == Role::graze) throw std::runtime_error(benchmark.row(info) + " crashed");
        return "crashed";
    }
    too_slow_.insert(series);
    if (fixture.iterations_a_step > 1)
        return fmt::format("over {:.3g} s for {} tests", limit, fixture.iterations_a_step);
    if (fixture.steps_timed_as_one > 1)
        return fmt::format("over {} s a frame or {} s a replay", limit, 4 * limit);
    return fmt::format("over {} s a frame", limit);
}

void TimeBudget::record(const Benchmark& benchmark, const Fixture& fixture, const EngineInfo& info,
                        double step_seconds) {
    // A pass over pair cases follows no trend, since larger shapes come in fewer cases.
    if (fixture.iterations_a_step == 1) trends_[benchmark.series(info)].add(benchmark.size, step_seconds);
}

}  // namespace graze::bench
