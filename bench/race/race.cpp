#include "bench/race/race.hpp"

#include <array>
#include <list>

#include <fmt/core.h>

#include "bench/race/clock.hpp"
#include "bench/race/trial_run.hpp"

namespace graze::bench {
namespace {

struct Lane {
    Role role = Role::peer;
    std::unique_ptr<Runner> runner;
    std::size_t mistakes = 0;
    bool brief_steps = false;  ///< So brief that caches left cold by another engine would show.
};

// Where one step outlasts a repetition, every timed answer is checked anyway, so two steps will do here.
void check_lap(Lane& lane, const Course& course, const Effort& effort) {
    const double long_step = std::max(0.03, 3 * effort.repetition_seconds);
    for (std::size_t step = 0; step < course.steps; ++step) {
        const double start = cpu_seconds();
        lane.runner->step();
        const double seconds = cpu_seconds() - start;
        lane.mistakes += lane.runner->mistakes();
        lane.brief_steps = seconds < 0.01;
        if (step > 0 && course.steps_timed_as_one == 1 && seconds > long_step) return;
    }
}

void time_repetition(benchmark::State& state, Lane& lane, const Course& course) {
    if (lane.brief_steps) lane.runner->step();
    const auto batch =
        static_cast<benchmark::IterationCount>(course.steps_timed_as_one * course.iterations_a_step);
    while (state.KeepRunningBatch(batch)) {
        for (std::size_t step = 0; step < course.steps_timed_as_one; ++step) lane.runner->step();
    }
    // An engine that keeps state may go wrong only after its first lap.
    lane.mistakes = std::max(lane.mistakes, lane.runner->mistakes());
    state.counters["wrong"] = lane.mistakes;
    if (course.oracle_checked > 0) state.counters["oracle_checked"] = course.oracle_checked;
    if (lane.mistakes > 0) state.SetLabel("WRONG ANSWERS");
}

// Google Benchmark owns what is registered, but the analyser assumes that no system header keeps a pointer.
void enrol([[maybe_unused]] const std::string& row, Lane& lane, const Course& course) {
    [[maybe_unused]] const auto repetition = [&](benchmark::State& state) {
        time_repetition(state, lane, course);
    };
#ifndef __clang_analyzer__
    benchmark::RegisterBenchmark(row.c_str(), repetition);
#endif
}

const char* name_of(Role role) {
    constexpr std::array names{"graze", "peer", "baseline"};
    return names.at(static_cast<std::size_t>(role));
}

}  // namespace

// Set as flags, because Google Benchmark appends a benchmark's own settings to its name.
Race::Race(const Effort& effort) : effort_(effort) {
    static std::string program = "graze-bench";  // Initialize keeps a pointer to it.
    std::string repetitions = fmt::format("--benchmark_repetitions={}", effort.repetitions);
    std::string seconds = fmt::format("--benchmark_min_time={}", effort.repetition_seconds);
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::array flags{program.data(), repetitions.data(), seconds.data(), interleave.data()};
    int count = flags.size();
    benchmark::Initialize(&count, flags.data());

    results_.note("graze_format", "1");
}

void Race::run(const Contest& contest) {
    describe(contest);
    const Course course = contest.record();
    std::list<Lane> lanes;
    for (const Entrant& entrant : contest.entrants) {
        std::unique_ptr<Runner> runner = admit(contest, course, entrant);
        if (!runner) continue;
        Lane& lane = lanes.emplace_back(Lane{entrant.role, std::move(runner)});
        check_lap(lane, course, effort_);
        enrol(contest.row(entrant), lane, course);
    }
    if (!lanes.empty()) benchmark::RunSpecifiedBenchmarks(&results_, "all");
    benchmark::ClearRegisteredBenchmarks();

    for (const Lane& lane : lanes) graze_was_wrong_ |= lane.role == Role::graze && lane.mistakes > 0;
}

std::unique_ptr<Runner> Race::admit(const Contest& contest, const Course& course, const Entrant& entrant) {
    const std::string key = "sat_out:" + contest.row(entrant);
    if (too_slow_.contains(contest.series(entrant))) {
        results_.note(key, "too slow at a smaller size");
        return nullptr;
    }
    std::unique_ptr<Runner> runner = course.enter(entrant.name);
    if (!too_slow(*runner, effort_.step_limit_seconds)) return runner;

    too_slow_.insert(contest.series(entrant));
    const std::string step = course.iterations_a_step == 1 ? "frame" : "pass over the cases";
    results_.note(key, fmt::format("over {} s a {}", effort_.step_limit_seconds, step));
    return nullptr;
}

void Race::describe(const Contest& contest) {
    results_.note("workload:" + contest.group + "/" + contest.workload, contest.about);
    for (const Entrant& entrant : contest.entrants) {
        results_.note("engine:" + contest.group + "/" + entrant.name, entrant.about);
        results_.note("role:" + contest.group + "/" + entrant.name, name_of(entrant.role));
    }
}

}  // namespace graze::bench
