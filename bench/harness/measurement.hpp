#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "bench/harness/benchmark.hpp"
#include "bench/harness/heap.hpp"
#include "bench/harness/timing.hpp"

namespace graze::bench {

/// The least value that at least `percent` in a hundred do not exceed. The report computes every other
/// statistic, but the times of single frames are too many to hand over.
double percentile(std::vector<double> values, std::size_t percent);

/// All that is measured of one engine in one benchmark. It outlives the engine, which is made anew each
/// round.
class Measurement {
public:
    using MakeRunner = std::function<std::unique_ptr<Runner>()>;

    /// `fixture` must outlive the measurement.
    Measurement(const Fixture& fixture, MakeRunner make_runner)
        : fixture_(&fixture), make_runner_(std::move(make_runner)) {}

    Runner& set_up();
    void tear_down() { runner_.reset(); }

    /// Before the first round: checks a pass of answers, and learns what a step costs in time and memory.
    /// Steps longer than `long_step_seconds` are cut to three, since then every timed one is checked anyway.
    void calibrate(double long_step_seconds);

    /// After each round: checks a whole pass again if the oracle has since overturned a presumed answer,
    /// which this engine may have given.
    void recheck();

    /// Before each later round.
    void warm_up();

    /// Plays untimed steps for this long before each repetition.
    void set_warm_up_time(std::chrono::milliseconds time) { warm_up_time_ = time; }

    /// Repetitions of about `seconds` each. Their runs are handed back to `add`.
    Timing timing(int repetitions, double seconds);
    void add(std::span<const Run> runs, int round);

    double step_seconds() const { return step_seconds_; }
    /// What the limit on a step is held against: the usual step, or half of the longest.
    double limiting_seconds() const { return limiting_seconds_; }
    bool was_wrong() const { return mistakes_ > 0; }

    /// The repetitions, each with the counters that hold for them all.
    std::vector<Run> runs() const;

private:
    benchmark::IterationCount iterations_in(double seconds) const;
    void time_repetition(benchmark::State& state);
    bool plays_frames() const { return fixture_->iterations_a_step == 1; }
    benchmark::UserCounters shared_counters() const;

    const Fixture* fixture_;
    MakeRunner make_runner_;
    std::unique_ptr<Runner> runner_;

    HeapMeter heap_;
    std::ptrdiff_t peak_bytes_ = 0;
    std::size_t mistakes_ = 0;
    std::size_t corrections_checked_ = 0;
    std::chrono::milliseconds warm_up_time_{};
    double step_seconds_ = 0;
    double limiting_seconds_ = 0;
    std::vector<CandidateCounts> candidate_counts_;
    std::vector<float> frame_nanoseconds_;
    std::vector<Run> runs_;
};

}  // namespace graze::bench
