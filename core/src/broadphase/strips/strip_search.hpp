#pragma once

#include <span>
#include <vector>

#include "core/src/broadphase/pair_lists.hpp"
#include "core/src/broadphase/strips/strip_sorter.hpp"

namespace graze::broadphase {

/// Bins the boxes into strips, then sorts and scans each strip while it is in cache.
///
/// Only the plan is kept between frames, for as long as it works as well as it did at first.
class StripSearch {
public:
    /// What to do once the scans have wasted as much time as a tree would take.
    enum class IfSlow { give_up, go_on };

    StripSearch(Tuning tuning, Workers workers)
        : tuning_(tuning), workers_(std::move(workers)), planner_(tuning), table_(tuning) {}

    /// Nothing if it gave up, or passed the limit.
    Found pairs(std::span<const Box> boxes, std::size_t limit, Validation validation, IfSlow if_slow);
    bool has_overflowed() const { return found_.has_overflowed(); }

private:
    struct alignas(64) Task {
        StripSorter sorter;
        std::int64_t waste = 0;
        bool finished = false;
    };

    bool plan_suits(std::size_t boxes) const;
    Found follow_plan(std::span<const Box> boxes, std::size_t limit, Validation validation, IfSlow if_slow);
    void scan_strips(std::span<const Box> boxes, Range strips, IfSlow if_slow, Task& task, FoundPairs& found);

    Tuning tuning_;
    Workers workers_;
    ScanPlanner planner_;
    ScanPlan plan_;
    std::size_t planned_boxes_ = 0;
    std::size_t frames_left_ = 0;  ///< Before the plan is made again in any case.
    std::int64_t first_waste_ = 0;
    std::int64_t last_waste_ = 0;
    StripTable table_;
    std::vector<Task> tasks_;
    PairLists found_;
};

}  // namespace graze::broadphase
