#include "bench/suites/claims/timing.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "bench/harness/cost_trend.hpp"
#include "bench/harness/timing.hpp"
#include "bench/suites/claims/series_runner.hpp"
#include "core/tools/cli/clock.hpp"

namespace graze::bench::claims {
namespace {

constexpr int repetitions = 3;

/// An engine, warm at every size that fits the budget.
struct SeriesEngine {
    Curve curve;
    CostTrend trend;
    std::map<std::size_t, std::unique_ptr<SeriesRunner>> runners;

    bool can_take(std::size_t size, const Budget& budget) {
        if (curve.points.size() < 3) return true;  // With fewer sizes no exponent has an interval.
        curve.stopped_early = curve.stopped_early || trend.extrapolate(size, 1, 3) > budget.step_seconds;
        return !curve.stopped_early;
    }

    void warm_up(const Input& input, std::size_t size) {
        SeriesRunner& runner = *(runners[size] = make_series_runner(input, curve.engine));
        const double start = cpu_seconds();
        runner.step();
        trend.add(size, std::max(1e-7, cpu_seconds() - start));
        curve.points.push_back({size});
    }

    Timing timing(const Budget& budget) const {
        const auto body = [this](benchmark::State& state) {
            SeriesRunner& runner = *runners.at(state.range());
            const std::size_t batch = runner.iterations_a_step();
            while (state.KeepRunningBatch(batch)) runner.step();
            state.SetComplexityN(state.range());
        };
        Timing all_sizes{.body = body, .repetitions = repetitions, .seconds = budget.repetition_seconds};
        for (const Timed& point : curve.points) all_sizes.sizes.push_back(point.size);
        return all_sizes;
    }
};

const char* name_of(benchmark::BigO fit) {
    switch (fit) {
        case benchmark::o1: return "1";
        case benchmark::oLogN: return "log N";
        case benchmark::oN: return "N";
        case benchmark::oNLogN: return "N log N";
        case benchmark::oNSquared: return "N²";
        case benchmark::oNCubed: return "N³";
        default: return "";
    }
}

void add_runs(const std::vector<Run>& runs, Curve& curve) {
    for (const Run& run : runs) {
        if (run.report_big_o) curve.big_o = name_of(run.complexity);
        if (run.report_rms) curve.rms = run.GetAdjustedCPUTime();
        if (run.run_type != Run::RT_Iteration) continue;
        const auto size = static_cast<std::size_t>(run.complexity_n);
        std::ranges::find(curve.points, size, &Timed::size)->nanoseconds.push_back(run.GetAdjustedCPUTime());
    }
}

}  // namespace

std::vector<Curve> time_series(const Series& series, const Budget& budget) {
    std::deque<Input> inputs;
    std::array<SeriesEngine, engines.size()> timed;
    for (std::size_t i = 0; i < engines.size(); ++i) timed.at(i).curve.engine = engines.at(i);

    for (const std::size_t size : series.axis.sizes) {
        if (budget.is_quick && size > series.axis.largest_quick) break;
        const Input* input = nullptr;
        for (SeriesEngine& engine : timed) {
            if (!engine.can_take(size, budget)) continue;
            if (input == nullptr) input = &inputs.emplace_back(series.input(size));
            engine.warm_up(*input, size);
        }
    }

    std::array<Timing, engines.size()> timings;
    for (std::size_t i = 0; i < engines.size(); ++i) timings.at(i) = timed.at(i).timing(budget);
    const std::vector<std::vector<Run>> runs = run_interleaved(timings);

    std::vector<Curve> curves;
    curves.reserve(engines.size());
    for (std::size_t i = 0; i < engines.size(); ++i)
        add_runs(runs[i], curves.emplace_back(timed.at(i).curve));
    return curves;
}

}  // namespace graze::bench::claims
