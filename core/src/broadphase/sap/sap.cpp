// Sweep and prune along one axis. The order is kept between frames, and mended by insertion while that is
// cheaper than sorting afresh.
#include <algorithm>
#include <cassert>

#include "core/src/broadphase/pair_finder.hpp"
#include "core/src/broadphase/pair_lists.hpp"
#include "core/src/broadphase/radix_sort.hpp"
#include "core/src/broadphase/sap/sorted_scan.hpp"

namespace graze::broadphase {
namespace {

/// Sorts by insertion. Gives up and returns false once the entries have moved more than `moves_each` places.
bool mend_order(std::span<ScanEntry> entries, std::size_t moves_each) {
    std::size_t moves = 0;
    for (std::size_t i = 1; i < entries.size(); ++i) {
        const ScanEntry entry = entries[i];
        std::size_t place = i;
        for (; place > 0 && entries[place - 1].start > entry.start; --place)
            entries[place] = entries[place - 1];
        entries[place] = entry;
        moves += i - place;
        if (moves > moves_each * (i + entries.size() / 16)) return false;
    }
    return true;
}

class Sap final : public detail::PairFinder {
public:
    Sap(Tuning tuning, Workers workers) : tuning_(tuning), workers_(std::move(workers)), planner_(tuning) {}

    Found pairs(std::span<const Box> boxes, std::size_t limit) override {
        if (boxes.empty()) return std::span<const BoxPair>();
        const std::span<ScanEntry> entries = in_last_order(boxes);
        if (!mend_order(entries, tuning_.threshold(1, 2))) sort_afresh(entries);
        assert(std::ranges::is_sorted(entries, {}, &ScanEntry::start));
        columns_.load(entries, 0);

        const std::size_t tasks = workers_.tasks_for(boxes.size(), tuning_);
        found_.start(tasks, limit);
        found_.fill(workers_, [&](std::size_t task, FoundPairs& found) {
            constexpr std::size_t block = ScanColumns::block;
            const Range blocks = share_of(boxes.size() / block + 1, task, tasks);
            ScanBudget endless;
            scan_sorted(columns_, {blocks.begin * block, blocks.end * block}, boxes, endless, found);
        });
        return found_.joined(workers_);
    }

private:
    std::span<ScanEntry> in_last_order(std::span<const Box> boxes) {
        ScanPlan plan = planner_.plan(boxes);
        plan.cut_into(1);
        Steps* const steps = steps_.reset(boxes.size()).data();
        quantize(plan.quantizers, boxes, steps);

        const std::span<ScanEntry> entries = resized(boxes.size());
        for (ScanEntry& entry : entries) entry = ScanEntry::of(steps[entry.box], plan.along, 0, entry.box);
        return entries;
    }

    /// Drops the positions that are gone, and puts new ones at the end.
    std::span<ScanEntry> resized(std::size_t count) {
        if (count < entries_.size()) {
            const std::span<ScanEntry> old = entries_.items();
            const auto is_gone = [count](const ScanEntry& entry) { return entry.box >= count; };
            entries_.keep_until(std::remove_if(old.data(), old.data() + old.size(), is_gone));
        }
        entries_.room_for(count - entries_.size() + ScanColumns::block);
        while (entries_.size() < count) entries_.push({.box = static_cast<std::uint32_t>(entries_.size())});
        return entries_.items();
    }

    void sort_afresh(std::span<ScanEntry> entries) {
        constexpr int bits = 8;  // Four passes, which end where they began.
        std::span<ScanEntry> spare = spare_.reset(entries.size());
        for (int shift = 0; shift < along_bits; shift += bits) {
            const auto digit = [shift](const ScanEntry& entry) {
                return entry.start >> shift & ((1 << bits) - 1);
            };
            sort_by_digit<ScanEntry>(entries, digit, 1 << bits, places_, spare.data());
            std::swap(entries, spare);
        }
    }

    Tuning tuning_;
    Workers workers_;
    ScanPlanner planner_;
    ReusedList<Steps> steps_;
    ReusedList<ScanEntry> entries_;  ///< In the last frame's order.
    ReusedList<ScanEntry> spare_;
    ReusedList<std::uint32_t> places_;
    ScanColumns columns_;
    PairLists found_;
};

}  // namespace

Finder make_sap(Tuning tuning, const Workers& workers) { return std::make_unique<Sap>(tuning, workers); }

}  // namespace graze::broadphase
