#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "bench/harness/contest.hpp"
#include "bench/harness/form.hpp"

namespace graze::bench {

/// Decides who sits a contest out. Each answer is the reason, or nothing for an engine that may go on.
class Steward {
public:
    explicit Steward(double step_limit_seconds) : limit_(step_limit_seconds) {}

    /// Judging by the smaller sizes alone, so that the engine need not even be made.
    std::optional<std::string> rules_out(const Contest& contest, const Entrant& entrant);

    /// Judging by a trial run. Throws std::runtime_error if graze crashes in it.
    std::optional<std::string> tries(const Contest& contest, const Course& course, const Entrant& entrant,
                                     Runner& runner);

    void record(const Contest& contest, const Course& course, const Entrant& entrant, double step_seconds);

private:
    double limit_;
    std::map<std::string, Form> forms_;
    std::set<std::string> too_slow_;
};

}  // namespace graze::bench
