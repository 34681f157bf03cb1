// A sample of the boxes fits a quantizer to each axis (sap/quantizer.hpp). The boxes are binned into strips
// about eight boxes tall. Each strip is radix-sorted while it is in the cache, and scanned a vector at a
// time. Two boxes that both began in an earlier strip were paired there, so no pair repeats.
//
// The scans count their comparisons against a budget that each pair found adds to, which tells `automatic`
// when a tree would be faster.
#include "core/src/broadphase/strips/strip_search.hpp"

#include "core/src/broadphase/box_check.hpp"

namespace graze::broadphase {

Found StripSearch::pairs(std::span<const Box> boxes, std::size_t limit, Validation validation,
                         IfSlow if_slow) {
    if (boxes.empty()) return std::span<const BoxPair>();
    if (plan_suits(boxes.size())) {
        --frames_left_;
        const Found found = follow_plan(boxes, limit, validation, IfSlow::give_up);
        if (found || has_overflowed()) return found;
    }

    // A plan needs valid numbers.
    if (validation == Validation::to_be_checked) check_boxes(boxes);
    plan_ = planner_.plan(boxes);
    planned_boxes_ = boxes.size();
    const Found found = follow_plan(boxes, limit, Validation::checked_already, if_slow);
    frames_left_ = found ? tuning_.threshold(256, 3) : 0;
    first_waste_ = last_waste_;
    return found;
}

bool StripSearch::plan_suits(std::size_t boxes) const {
    const bool about_as_many = 4 * boxes > 3 * planned_boxes_ && 3 * boxes < 4 * planned_boxes_;
    const std::int64_t allowed_change = std::abs(first_waste_) / 4 + 8 * static_cast<std::int64_t>(boxes);
    return frames_left_ > 0 && about_as_many && std::abs(last_waste_ - first_waste_) <= allowed_change;
}

Found StripSearch::follow_plan(std::span<const Box> boxes, std::size_t limit, Validation validation,
                               IfSlow if_slow) {
    // The sample may have missed some tall boxes.
    while (!table_.fill(boxes.size(), plan_.strips, {boxes, validation, plan_}, workers_))
        plan_.cut_into((plan_.strips + 1) / 2);
    const std::size_t count = workers_.tasks_for(boxes.size(), tuning_);
    while (tasks_.size() < count) tasks_.push_back({StripSorter(tuning_)});
    found_.start(count, limit);
    found_.fill(workers_, [&](std::size_t i, FoundPairs& found) {
        scan_strips(boxes, table_.bins_of(i, count), if_slow, tasks_[i], found);
    });

    last_waste_ = 0;
    for (const Task& task : std::span(tasks_).first(count)) {
        if (!task.finished) return std::nullopt;
        last_waste_ += task.waste;
    }
    return found_.joined(workers_);
}

void StripSearch::scan_strips(std::span<const Box> boxes, Range strips, IfSlow if_slow, Task& task,
                              FoundPairs& found) {
    const std::size_t entries = table_.entries_before(strips.end) - table_.entries_before(strips.begin);
    const auto cost_of_tree = static_cast<std::int64_t>(entries * tuning_.threshold(160, 24));
    const ScanBudget allowed{if_slow == IfSlow::give_up ? cost_of_tree : ScanBudget::endless};

    ScanBudget budget = allowed;
    task.finished = true;
    for (std::size_t strip = strips.begin; strip < strips.end && task.finished; ++strip) {
        if (table_.entries_in(strip) < 2) continue;
        const ScanColumns& columns = task.sorter.sorted(table_, strip, plan_);
        if (strip + 1 < strips.end) table_.prefetch(strip + 1);
        task.finished = scan_sorted(columns, {0, table_.entries_in(strip)}, boxes, budget, found);
    }
    task.waste = allowed.left - budget.left;
}

}  // namespace graze::broadphase
