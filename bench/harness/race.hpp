// Fair play, in one place: every group's engines are admitted, checked and timed here.
#pragma once

#include <span>
#include <string>

#include "bench/harness/contest.hpp"
#include "bench/harness/results.hpp"
#include "bench/harness/steward.hpp"

namespace graze::bench {

class Race {
public:
    using Progress = std::function<void(const std::string& line)>;

    explicit Race(const Effort& effort);

    /// Checks each entrant over a lap, then times them all with their repetitions interleaved.
    /// Give a workload's sizes in rising order: an engine that sat one out is not tried on the next.
    void run(std::span<const Contest> contests, const Progress& progress);
    void run(const Contest& contest);

    Results& results() { return results_; }
    bool graze_was_wrong() const { return graze_was_wrong_; }

private:
    void describe(const Contest& contest);

    Effort effort_;
    Steward steward_;
    Results results_;
    bool graze_was_wrong_ = false;
};

}  // namespace graze::bench
