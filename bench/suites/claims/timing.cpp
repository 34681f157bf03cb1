#include "bench/suites/claims/timing.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>

#include <benchmark/benchmark.h>

#include "bench/harness/heat.hpp"
#include "bench/suites/claims/player.hpp"
#include "core/tools/cli/clock.hpp"

namespace graze::bench::claims {
namespace {

constexpr int repetitions = 3;

/// An engine, warm at every size that it has been admitted to.
struct Entrant {
    Curve curve;
    std::vector<Mark> marks;
    std::map<std::size_t, std::unique_ptr<Player>> players;

    bool can_take(std::size_t size, const Budget& budget) {
        curve.stopped_early = curve.stopped_early || expected_seconds(marks, size) > budget.step_seconds;
        return !curve.stopped_early;
    }

    void warm_up(const Input& input, std::size_t size) {
        Player& player = *(players[size] = make_player(input, curve.engine));
        const double start = cpu_seconds();
        player.step();
        marks.push_back({static_cast<double>(size), std::max(1e-7, cpu_seconds() - start)});
        curve.points.push_back({size});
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

/// Hands each result to its curve. A benchmark's name is its entrant's number.
class Timekeeper : public benchmark::BenchmarkReporter {
public:
    explicit Timekeeper(std::span<Entrant> entrants) : entrants_(entrants) {}

    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            Curve& curve = entrants_[std::stoul(run.run_name.function_name)].curve;
            if (run.report_big_o) curve.big_o = name_of(run.complexity);
            if (run.report_rms) curve.rms = run.GetAdjustedCPUTime();
            if (run.run_type != Run::RT_Iteration) continue;
            const auto size = static_cast<std::size_t>(run.complexity_n);
            std::ranges::find(curve.points, size, &Timed::size)
                ->nanoseconds.push_back(run.GetAdjustedCPUTime());
        }
    }

private:
    std::span<Entrant> entrants_;
};

// Google Benchmark owns what is registered, but the analyser assumes that no system header keeps a pointer.
void enrol([[maybe_unused]] std::size_t number, [[maybe_unused]] const Entrant& entrant,
           [[maybe_unused]] const Budget& budget) {
#ifndef __clang_analyzer__
    const auto repetition = [&entrant](benchmark::State& state) {
        Player& player = *entrant.players.at(state.range());
        const std::size_t batch = player.iterations_a_step();
        while (state.KeepRunningBatch(batch)) player.step();
        state.SetComplexityN(state.range());
    };
    auto* family = benchmark::RegisterBenchmark(std::to_string(number).c_str(), repetition);
    for (const Timed& point : entrant.curve.points) family->Arg(point.size);
    family->MinTime(budget.repetition_seconds)->Repetitions(repetitions)->Complexity();
#endif
}

}  // namespace

double expected_seconds(std::span<const Mark> marks, double size) {
    if (marks.size() < 3) return 0;
    const Mark before = marks[marks.size() - 2];
    const Mark last = marks.back();
    const double exponent = std::log(last.seconds / before.seconds) / std::log(last.size / before.size);
    return last.seconds * std::pow(size / last.size, std::clamp(exponent, 1.0, 3.0));
}

std::vector<Curve> time_series(const Series& series, const Budget& budget) {
    std::deque<Input> inputs;
    std::array<Entrant, engines.size()> entrants;
    for (std::size_t i = 0; i < engines.size(); ++i) entrants.at(i).curve.engine = engines.at(i);

    for (const std::size_t size : series.axis.sizes) {
        if (budget.is_quick && size > series.axis.largest_quick) break;
        const Input* input = nullptr;
        for (Entrant& entrant : entrants) {
            if (!entrant.can_take(size, budget)) continue;
            if (input == nullptr) input = &inputs.emplace_back(series.input(size));
            entrant.warm_up(*input, size);
        }
    }

    for (std::size_t i = 0; i < entrants.size(); ++i) enrol(i, entrants.at(i), budget);
    Timekeeper timekeeper(entrants);
    run_interleaved(timekeeper);

    std::vector<Curve> curves;
    curves.reserve(entrants.size());
    for (Entrant& entrant : entrants) curves.push_back(std::move(entrant.curve));
    return curves;
}

}  // namespace graze::bench::claims
