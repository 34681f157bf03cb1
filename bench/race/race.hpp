// Fair play, in one place: every group's engines are admitted, checked and timed here.
#pragma once

#include <set>
#include <string>

#include "bench/race/contest.hpp"
#include "bench/race/results.hpp"

namespace graze::bench {

class Race {
public:
    explicit Race(const Effort& effort);

    /// Checks each entrant over a lap, then times them all with their repetitions interleaved.
    /// Give a workload's sizes in rising order: an engine that sat one out is not tried on the next.
    void run(const Contest& contest);

    Results& results() { return results_; }
    bool graze_was_wrong() const { return graze_was_wrong_; }

private:
    std::unique_ptr<Runner> admit(const Contest& contest, const Course& course, const Entrant& entrant);
    void describe(const Contest& contest);

    Effort effort_;
    Results results_;
    std::set<std::string> too_slow_;
    bool graze_was_wrong_ = false;
};

}  // namespace graze::bench
