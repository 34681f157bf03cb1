#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>

#include <graze/options.hpp>

#include "core/model/settings.hpp"

namespace graze::broad {

/// The numbers from `begin` up to `end`.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
};

/// One of `shares` nearly equal ranges that make up the numbers below `count`.
inline Range share_of(std::size_t count, std::size_t share, std::size_t shares) {
    return {count * share / shares, count * (share + 1) / shares};
}

/// The caller's parallel loop, or the lack of one.
class Workers {
public:
    Workers() = default;
    explicit Workers(ParallelLoop loop) : loop_(std::move(loop)) {}

    /// Into how many tasks the work on this many boxes is worth splitting.
    std::size_t tasks_for(std::size_t boxes, Tuning tuning) const {
        if (!loop_) return 1;
        return std::clamp<std::size_t>(boxes / tuning.threshold(6144, 3), 1, tuning.threshold(32, 5));
    }

    /// Calls `task` with each number below `count`.
    template <class Task>
    void run(std::size_t count, const Task& task) const {
        // A std::function holds a reference without allocating.
        if (loop_ && count > 1) return loop_(count, std::cref(task));
        for (std::size_t i = 0; i < count; ++i) task(i);
    }

private:
    ParallelLoop loop_;
};

}  // namespace graze::broad
