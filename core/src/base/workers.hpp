#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <utility>

#include <graze/options.hpp>

#include "core/src/base/float_mode.hpp"
#include "core/src/base/tuning.hpp"

namespace graze::broadphase {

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

    /// These, or the calling thread alone if a pass over so many items, at some nanoseconds each, is over too
    /// soon to make up for waking a thread and moving the items between caches.
    const Workers& for_items(std::size_t items, Tuning tuning) const {
        static const Workers alone;
        return items >= tuning.threshold(32768, 4) ? *this : alone;
    }

    /// Calls `task` with each number below `count`.
    template <class Task>
    void run(std::size_t count, const Task& task) const {
        if (loop_ && count > 1) return run_in_parallel(count, task);
        for (std::size_t i = 0; i < count; ++i) task(i);
    }

private:
    /// The caller's loop need not carry exceptions, and its threads may be in any floating-point mode.
    template <class Task>
    void run_in_parallel(std::size_t count, const Task& task) const {
        std::atomic_flag has_failed;
        std::exception_ptr failure;
        const auto guarded = [&](std::size_t i) {
            try {
                if (!has_failed.test()) in_default_float_mode(std::cref(task), i);
            } catch (...) {
                if (!has_failed.test_and_set()) failure = std::current_exception();
            }
        };
        loop_(count, std::cref(guarded));  // A std::function holds a reference without allocating.
        if (failure) std::rethrow_exception(failure);
    }

    ParallelLoop loop_;
};

}  // namespace graze::broadphase
