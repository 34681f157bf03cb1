// Bounds the work of a run. It counts bounces and predicts none, since a burst of them may end at any moment.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/sim/double_double.hpp"

namespace graze::sim {

struct BounceCount {
    std::uint64_t total = 0;
    std::uint64_t in_place = 0;  ///< The latest in a row, with no room to move between them.
    DoubleDouble last;           ///< When the latest was.
};

class BounceLimit {
public:
    explicit BounceLimit(std::uint64_t limit)
        : limit_(limit), allowance_(std::max<std::uint64_t>(limit / 256, 64)) {}

    /// `instant` is the time in which the body moves no more than a few gaps.
    void add(BounceCount& count, DoubleDouble now, double instant) {
        count.in_place = (now - count.last).high <= instant ? count.in_place + 1 : 1;
        count.last = now;
        if (++count.total > allowance_) ++counted_;
    }

    [[nodiscard]] bool is_jammed(const BounceCount& count) const { return count.in_place > allowance_; }
    [[nodiscard]] bool is_exceeded() const { return counted_ > limit_; }

private:
    std::uint64_t limit_;
    std::uint64_t allowance_;  ///< Each body's first bounces are not counted, so that a large crowd can run.
    std::uint64_t counted_ = 0;
};

}  // namespace graze::sim
