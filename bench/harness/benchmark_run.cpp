#include "bench/harness/benchmark_run.hpp"

#include <fmt/format.h>

#include "bench/harness/timed_command.hpp"
#include "core/tools/answer/threads.hpp"

namespace graze::bench {
namespace {

/// The fewest from which the sign test gives an interval of 95%.
constexpr int fewest_repetitions = 6;

double long_step_seconds(const Effort& effort) { return std::max(0.01, 3 * effort.repetition_seconds); }

std::vector<Run> runs_of(const SelfTiming& timing) {
    std::vector<Run> runs;
    for (const double seconds : timing.seconds) {
        Run& run = runs.emplace_back();
        run.iterations = timing.steps_a_repetition;
        run.real_accumulated_time = run.cpu_accumulated_time = seconds * timing.steps_a_repetition;
        run.counters["wrong"] = timing.wrong_steps;
        if (timing.wrong_steps > 0) run.report_label = "WRONG ANSWERS";
    }
    return runs;
}

}  // namespace

BenchmarkRun::BenchmarkRun(const Benchmark& benchmark, const Effort& effort)
    : benchmark_(benchmark), effort_(effort), fixture_(benchmark.record()) {
    effort_.repetition_seconds /= fixture_.time_divisor;
}

void BenchmarkRun::start(TimeBudget& budget) {
    for (const EngineInfo& info : benchmark_.engine_infos) {
        if (info.command) {
            add_command(info, budget);
        } else {
            add_engine(info, budget);
        }
    }
    fixture_.replay_for = nullptr;
    time_round(0);
    if (rounds() > 1) return;
    fixture_.make_runner = nullptr;  // They hold the recording.
    fixture_.make_threaded_runner = nullptr;
}

void BenchmarkRun::add_engine(const EngineInfo& info, TimeBudget& budget) {
    Measurement measurement(fixture_, [this, &info] { return fixture_.make_runner(info.name); });
    std::optional<std::string> reason = budget.skip_by_trend(benchmark_, info);
    if (!reason) reason = budget.skip_by_trial(benchmark_, fixture_, info, measurement.set_up());
    if (reason) {
        skipped_[benchmark_.row(info)] = *reason;
        return;
    }
    measurement.calibrate(long_step_seconds(effort_));
    budget.record(benchmark_, fixture_, info, measurement.limiting_seconds());
    entries_.push_back({&info, 1, std::move(measurement)});
    if (info.name == "graze" && fixture_.make_threaded_runner) add_threads(info);
}

void BenchmarkRun::add_command(const EngineInfo& info, TimeBudget& budget) {
    const std::string row = benchmark_.row(info);
    if (const std::optional<std::string> reason = budget.skip_by_trend(benchmark_, info)) {
        skipped_[row] = *reason;
        return;
    }
    try {
        Replay replay = fixture_.replay_for(*info.command);
        replay.steps_timed_as_one = fixture_.steps_timed_as_one;
        const SelfTiming timing = info.command->time(replay, effort_);
        budget.record(benchmark_, fixture_, info, percentile(timing.seconds, 50));
        self_timed_[row] = runs_of(timing);
    } catch (const Untimed& untimed) {
        skipped_[row] = untimed.what();
        if (untimed.cause == Untimed::Cause::too_slow) budget.give_up(benchmark_, info);
        if (untimed.cause == Untimed::Cause::failed) failed_[row] = untimed.what();
    }
}

void BenchmarkRun::add_threads(const EngineInfo& info) {
    for (int threads = 2; threads <= effort_.most_threads; threads *= 2) {
        Measurement measurement(
            fixture_, [this, threads] { return fixture_.make_threaded_runner(loop_on_threads(threads)); });
        // While other engines run, the pool's threads go to sleep. In a game's loop they do not.
        measurement.set_warm_up_time(std::chrono::milliseconds(30));
        measurement.set_up();
        measurement.calibrate(long_step_seconds(effort_));
        entries_.push_back({&info, threads, std::move(measurement)});
    }
}

// graze on several threads keeps in step with graze on one, since their repetitions are published together.
bool BenchmarkRun::is_slow(const Entry& entry) const {
    const Entry& single = *std::ranges::find(entries_, entry.info, &Entry::info);
    return single.measurement.step_seconds() * fixture_.steps_timed_as_one > long_step_seconds(effort_);
}

int BenchmarkRun::repetitions(const Entry& entry, int round) const {
    if (!is_slow(entry)) return effort_.repetitions / rounds();
    return round == 0 ? std::min(effort_.repetitions, fewest_repetitions) : 0;
}

void BenchmarkRun::time_later_round(int round) {
    for (Entry& entry : entries_) {
        if (repetitions(entry, round) == 0) continue;
        entry.measurement.set_up();
        entry.measurement.warm_up();
    }
    time_round(round);
}

void BenchmarkRun::time_round(int round) {
    std::vector<Measurement*> measurements;
    std::vector<Timing> timings;
    for (Entry& entry : entries_) {
        const int count = repetitions(entry, round);
        if (count == 0) continue;
        measurements.push_back(&entry.measurement);
        timings.push_back(entry.measurement.timing(count, effort_.repetition_seconds));
    }
    const std::vector<std::vector<Run>> runs = run_interleaved(timings);
    for (std::size_t i = 0; i < measurements.size(); ++i) measurements[i]->add(runs[i], round);
    for (Entry& entry : entries_) entry.measurement.tear_down();
    for (Entry& entry : entries_) entry.measurement.recheck();
}

std::vector<Run> BenchmarkRun::runs_with_scaling(const Entry& single) const {
    std::vector<Run> runs = single.measurement.runs();
    for (const Entry& entry : entries_) {
        if (entry.info != single.info || entry.threads == 1) continue;
        const std::vector<Run> shared = entry.measurement.runs();
        for (std::size_t i = 0; i < runs.size(); ++i) {
            benchmark::UserCounters& counters = runs[i].counters;
            counters[fmt::format("real_time_{}_threads", entry.threads)] = shared[i].GetAdjustedRealTime();
            counters["wrong"] = std::max(counters["wrong"].value, shared[i].counters.at("wrong").value);
            if (entry.measurement.was_wrong()) runs[i].report_label = shared[i].report_label;
        }
    }
    return runs;
}

void BenchmarkRun::publish(Results& results) const {
    for (const Entry& entry : entries_) {
        if (entry.threads == 1) results.add_row(benchmark_.row(*entry.info), runs_with_scaling(entry));
    }
    for (const auto& [row, runs] : self_timed_) results.add_row(row, runs);
    for (const auto& [row, reason] : failed_) results.note("failed:" + row, reason);
    for (const auto& [row, reason] : skipped_) results.note("sat_out:" + row, reason);

    const std::string picture = "picture:" + benchmark_.group + "/" + benchmark_.workload;
    if (!fixture_.picture.empty() && !results.notes().contains(picture))
        results.note(picture, fixture_.picture);
}

bool BenchmarkRun::graze_was_wrong() const {
    return std::ranges::any_of(entries_, [](const Entry& entry) {
        return entry.info->role == Role::graze && entry.measurement.was_wrong();
    });
}

}  // namespace graze::bench
