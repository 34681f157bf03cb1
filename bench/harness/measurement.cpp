#include "bench/harness/measurement.hpp"

#include <chrono>
#include <cmath>
#include <numeric>
#include <utility>

#include "bench/harness/machine_speed.hpp"
#include "core/tools/cli/clock.hpp"

namespace graze::bench {

double percentile(std::vector<double> values, std::size_t percent) {
    const auto found = values.begin() + ((values.size() * percent + 99) / 100 - 1);
    std::ranges::nth_element(values, found);
    return *found;
}

Runner& Measurement::set_up() {
    runner_ = heap_.watch(make_runner_);
    return *runner_;
}

void Measurement::calibrate(double long_step_seconds) {
    // A replay starts from nothing each pass. Elsewhere the first step is cold, and the second may build an
    // index.
    const bool is_replay = fixture_->steps_timed_as_one > 1;
    const std::size_t steps = is_replay ? fixture_->steps : std::max<std::size_t>(fixture_->steps, 3);
    std::vector<double> seconds;
    while (seconds.size() < steps) {
        const double start = cpu_seconds();
        heap_.watch([this] { runner_->step(); });
        seconds.push_back(std::max(2e-7, cpu_seconds() - start));

        if (seconds.size() <= fixture_->steps) mistakes_ += runner_->mistakes();
        const std::optional<CandidateCounts> candidate_counts = runner_->candidate_counts();
        if (candidate_counts && (is_replay || seconds.size() >= 3))
            candidate_counts_.push_back(*candidate_counts);
        if (!is_replay && seconds.size() >= 3 && seconds.back() > long_step_seconds) break;
    }
    step_seconds_ = is_replay ? std::reduce(seconds.begin(), seconds.end()) / seconds.size()
                              : percentile({seconds.begin() + 2, seconds.end()}, 50);
    limiting_seconds_ = std::max(step_seconds_, std::ranges::max(seconds) / 2);
    peak_bytes_ = heap_.peak();
}

void Measurement::recheck() {
    const std::size_t corrections = *fixture_->oracle_sample.corrections;
    if (std::exchange(corrections_checked_, corrections) == corrections) return;
    const std::unique_ptr<Runner> runner = make_runner_();
    std::size_t mistakes = 0;
    for (std::size_t step = 0; step < fixture_->steps; ++step) {
        runner->step();
        mistakes += runner->mistakes();
    }
    mistakes_ = std::max(mistakes_, mistakes);
}

void Measurement::warm_up() {
    const std::size_t steps =
        std::max(fixture_->steps_timed_as_one, std::min<std::size_t>(fixture_->steps, 3));
    for (std::size_t step = 0; step < steps; ++step) runner_->step();
}

benchmark::IterationCount Measurement::iterations_in(double seconds) const {
    const double wanted = std::clamp(fixture_->least_steps * step_seconds_, seconds, 8 * seconds);
    const long batches = std::max(1L, std::lround(wanted / (step_seconds_ * fixture_->steps_timed_as_one)));
    return batches * fixture_->steps_timed_as_one * fixture_->iterations_a_step;
}

void Measurement::time_repetition(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    // In a step this brief, caches left cold by another engine would show.
    if (step_seconds_ < 0.002) runner_->step();
    for (const auto start = Clock::now(); Clock::now() - start < warm_up_time_;) runner_->step();

    const std::size_t steps = state.max_iterations / fixture_->iterations_a_step;
    std::vector<Clock::time_point> ends(steps + 1);
    const std::uint64_t allocations_before = allocations_so_far();
    while (state.KeepRunningBatch(state.max_iterations)) {
        ends[0] = Clock::now();
        for (std::size_t step = 1; step <= steps; ++step) {
            runner_->step();
            ends[step] = Clock::now();
        }
    }
    const double allocated = allocations_so_far() - allocations_before;
    state.counters["machine_speed"] = machine_speed();

    for (std::size_t step = 1; step <= steps; ++step) {
        frame_nanoseconds_.push_back(
            std::chrono::duration<float, std::nano>(ends[step] - ends[step - 1]).count());
    }
    if (heap_is_watched()) state.counters["allocations"] = allocated / state.max_iterations;
    // An engine that keeps state may go wrong only after its first pass.
    mistakes_ = std::max(mistakes_, runner_->mistakes());
}

Timing Measurement::timing(int repetitions, double seconds) {
    return {.body = [this](benchmark::State& state) { time_repetition(state); },
            .repetitions = repetitions,
            .iterations = iterations_in(seconds)};
}

void Measurement::add(std::span<const Run> runs, int round) {
    for (const Run& run : runs) {
        if (run.run_type == Run::RT_Iteration) runs_.emplace_back(run).counters["round"] = round;
    }
}

benchmark::UserCounters Measurement::shared_counters() const {
    benchmark::UserCounters counters{{"wrong", mistakes_}};
    if (fixture_->oracle_sample.sampled > 0) {
        counters["oracle_checked"] = fixture_->oracle_sample.sampled;
        counters["oracle_unchecked"] = fixture_->oracle_sample.unsampled;
    }
    if (heap_is_watched()) counters["peak_bytes"] = peak_bytes_;
    if (plays_frames()) {
        counters["p99_time"] = percentile({frame_nanoseconds_.begin(), frame_nanoseconds_.end()}, 99);
        counters["frames_timed"] = frame_nanoseconds_.size();
    }
    for (const CandidateCounts& candidate_counts : candidate_counts_) {
        counters["candidates"].value +=
            static_cast<double>(candidate_counts.candidates) / candidate_counts_.size();
        counters["hits"].value += static_cast<double>(candidate_counts.hits) / candidate_counts_.size();
    }
    return counters;
}

std::vector<Run> Measurement::runs() const {
    const benchmark::UserCounters shared = shared_counters();
    std::vector<Run> runs = runs_;
    for (Run& run : runs) {
        run.counters.insert(shared.begin(), shared.end());
        if (was_wrong()) run.report_label = "WRONG ANSWERS";
    }
    return runs;
}

}  // namespace graze::bench
