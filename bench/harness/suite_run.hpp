// Every group's engines are checked and timed here, all in the same way.
#pragma once

#include <span>
#include <string>

#include "bench/harness/benchmark.hpp"
#include "bench/harness/results.hpp"
#include "bench/harness/time_budget.hpp"

namespace graze::bench {

class SuiteRun {
public:
    using Progress = std::function<void(const std::string& line)>;

    explicit SuiteRun(const Effort& effort);

    /// Checks each engine over a pass, then times them all with their repetitions interleaved.
    /// Give a workload's sizes in rising order: an engine that was skipped at one is not tried on the next.
    void run(std::span<const Benchmark> benchmarks, const Progress& progress);
    void run(const Benchmark& benchmark);

    Results& results() { return results_; }
    bool graze_was_wrong() const { return graze_was_wrong_; }

private:
    void describe(const Benchmark& benchmark);

    Effort effort_;
    TimeBudget budget_;
    Results results_;
    bool graze_was_wrong_ = false;
};

}  // namespace graze::bench
