// Tells a subject that has stopped answering from one that never answered such cases.
#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// When the subject abstains, it now and then asks again a like case that the subject has answered.
class LapseDetector {
public:
    /// Of each trial that the subject answered or abstained on. Throws as the subject does if it cannot
    /// start.
    void observe(const Trial& trial, bool answered, const oracle::Subject& subject);

    /// Whether the subject has refused, several times running, a case that it had answered.
    bool has_lapsed() const { return has_lapsed_; }

private:
    /// The kind of problem, and what it holds.
    using Key = std::pair<std::size_t, oracle::Traits>;

    std::map<Key, Trial> answered_;
    std::uint64_t abstentions_ = 0;
    std::uint64_t repeats_ = 0;
    bool has_lapsed_ = false;
};

}  // namespace graze::fuzz
