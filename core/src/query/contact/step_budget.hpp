#pragma once

#include "core/src/base/counts.hpp"
#include "core/src/base/too_deep.hpp"

namespace graze::contact {

/// Counts a search's steps, each of a few nanoseconds, and throws TooDeep past a limit.
class StepBudget {
public:
    explicit StepBudget(std::uint64_t steps = max_depth_steps) : left_(steps) {}
    static StepBudget unlimited() { return StepBudget(~std::uint64_t{0}); }

    void spend(std::uint64_t steps) {
        if (steps > left_) throw TooDeep();
        exact::count_steps(6 * steps);
        left_ -= steps;
    }

private:
    std::uint64_t left_;
};

}  // namespace graze::contact
