#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "bench/harness/contest.hpp"
#include "bench/harness/heap.hpp"
#include "bench/harness/timing.hpp"

namespace graze::bench {

/// The least value that at least `percent` in a hundred do not exceed. The report computes every other
/// statistic, but the times of single frames are too many to hand over.
double percentile(std::vector<double> values, std::size_t percent);

/// All that is measured of one engine in one contest. It outlives the engine, which is made anew each round.
class Lane {
public:
    using Entry = std::function<std::unique_ptr<Runner>()>;

    /// `course` must outlive the lane.
    Lane(const Course& course, Entry entry) : course_(&course), entry_(std::move(entry)) {}

    Runner& enter();
    void leave() { runner_.reset(); }

    /// Before the first round: checks a lap of answers, and learns what a step costs in time and memory.
    /// Steps longer than `long_step_seconds` are cut to three, since then every timed one is checked anyway.
    void survey(double long_step_seconds);

    /// After each round: checks a whole lap again if the oracle has since overturned a presumed answer, which
    /// this engine may have given.
    void recheck();

    /// Before each later round.
    void warm_up();

    /// Plays untimed steps for this long before each repetition.
    void take_run_up(std::chrono::milliseconds time) { run_up_ = time; }

    /// Repetitions of about `seconds` each. Their runs are handed back to `add`.
    Timing timing(int repetitions, double seconds);
    void add(std::span<const Run> runs, int round);

    double step_seconds() const { return step_seconds_; }
    /// What the limit on a step is held against: the usual step, or half of the longest.
    double hardest_seconds() const { return hardest_seconds_; }
    bool was_wrong() const { return mistakes_ > 0; }

    /// The repetitions, each with the counters that hold for them all.
    std::vector<Run> runs() const;

private:
    benchmark::IterationCount iterations_in(double seconds) const;
    void time_repetition(benchmark::State& state);
    bool plays_frames() const { return course_->iterations_a_step == 1; }
    benchmark::UserCounters shared_counters() const;

    const Course* course_;
    Entry entry_;
    std::unique_ptr<Runner> runner_;

    HeapMeter heap_;
    std::ptrdiff_t peak_bytes_ = 0;
    std::size_t mistakes_ = 0;
    std::size_t corrections_checked_ = 0;
    std::chrono::milliseconds run_up_{};
    double step_seconds_ = 0;
    double hardest_seconds_ = 0;
    std::vector<Yield> yields_;
    std::vector<float> frame_nanoseconds_;
    std::vector<Run> runs_;
};

}  // namespace graze::bench
