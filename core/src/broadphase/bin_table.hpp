#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/src/base/compiler.hpp"
#include "core/src/base/workers.hpp"
#include "core/src/broadphase/radix_sort.hpp"

namespace graze::broadphase {

/// The entries of a range of boxes, in the order of their bins.
template <class Entry>
struct alignas(64) BinChunk {
    /// So many entries past the last may be read.
    static constexpr std::size_t padding = 16;

    ReusedList<Entry> entries;
    ReusedList<std::uint32_t> starts;  ///< Of each bin's run, and the end of the last.

    template <class BinAt>
    void sort(std::span<const Entry> unsorted, BinAt bin_at, std::size_t bins,
              ReusedList<std::uint32_t>& ranks) {
        counting_sort(unsorted, bin_at, starts.reset(bins + 1), ranks.reset(unsorted.size()).data(),
                      entries.reset(unsorted.size() + padding).data());
    }

    std::span<const Entry> run(std::size_t bin) const {
        const Entry* const first = entries.items().data();
        return {first + starts.items()[bin], first + starts.items()[bin + 1]};
    }
};

/// The entries of all strips, or of all cells. The list of boxes is binned a chunk at a time, so that it is
/// read only once, the sorting stays in cache, and threads share nothing. A bin is then a run in each chunk.
template <class Entry, class Binner>
class BinTable {
public:
    explicit BinTable(Tuning tuning) : tuning_(tuning) {}

    /// A multiple of the number of tasks.
    std::size_t chunks_for(std::size_t boxes, const Workers& workers) const {
        const std::size_t tasks = workers.tasks_for(boxes, tuning_);
        return tasks * (boxes / tasks / tuning_.threshold(Binner::chunk_size(boxes), 32) + 1);
    }

    /// False if a binner gave up on the `job`.
    bool fill(std::size_t boxes, std::size_t bins, const typename Binner::BinningInput& job,
              const Workers& workers) {
        const std::size_t tasks = workers.tasks_for(boxes, tuning_);
        chunk_count_ = chunks_for(boxes, workers);
        if (chunks_.size() < chunk_count_) chunks_.resize(chunk_count_);
        if (tasks_.size() < tasks) tasks_.resize(tasks);

        workers.run(tasks, [&](std::size_t task) {
            Task& mine = tasks_[task];
            const Range chunks = share_of(chunk_count_, task, tasks);
            mine.finished = true;
            for (std::size_t i = chunks.begin; i < chunks.end && mine.finished; ++i)
                mine.finished = mine.binner.bin(job, share_of(boxes, i, chunk_count_), chunks_[i]);
        });
        if (!std::ranges::all_of(std::span(tasks_).first(tasks), &Task::finished)) return false;
        add_up(bins);
        return true;
    }

    std::span<const BinChunk<Entry>> chunks() const { return std::span(chunks_).first(chunk_count_); }

    /// How many entries there are in the bins before this one.
    std::size_t entries_before(std::size_t bin) const { return totals_.items()[bin]; }
    std::size_t entries_in(std::size_t bin) const { return entries_before(bin + 1) - entries_before(bin); }

    /// One of `shares` ranges of bins that hold about as many entries each.
    Range bins_of(std::size_t share, std::size_t shares) const {
        const std::span<const std::size_t> totals = totals_.items();
        const auto first_from = [&](std::size_t entry) -> std::size_t {
            return std::ranges::lower_bound(totals, entry) - totals.begin();
        };
        const Range entries = share_of(totals.back(), share, shares);
        return {first_from(entries.begin), first_from(entries.end)};
    }

    /// In one piece, which may be a copy in `space`.
    std::span<const Entry> entries_of(std::size_t bin, ReusedList<Entry>& space) const {
        if (chunk_count_ == 1) return chunks_[0].run(bin);
        Entry* out = space.reset(entries_in(bin)).data();
        // g++ 12 turns this into memmove, but not ranges::copy from a const range.
        for (const BinChunk<Entry>& chunk : chunks())
            out = std::copy_n(chunk.run(bin).data(), chunk.run(bin).size(), out);
        return space.items();
    }

    /// Starts to bring a bin into the cache, where a table of few chunks still is.
    void prefetch(std::size_t bin) const {
        constexpr std::size_t cache_line = 64;
        if (chunk_count_ <= 3) return;
        for (const BinChunk<Entry>& chunk : chunks()) {
            const std::span<const Entry> run = chunk.run(bin);
            for (std::size_t i = 0; i < run.size(); i += cache_line / sizeof(Entry))
                prefetch_for_later(&run[i]);
        }
    }

private:
    struct alignas(64) Task {
        Binner binner;
        bool finished = false;
    };

    void add_up(std::size_t bins) {
        const std::span<std::size_t> totals = totals_.reset(bins + 1);
        std::ranges::fill(totals, 0);
        for (const BinChunk<Entry>& chunk : chunks()) {
            const std::uint32_t* const starts = chunk.starts.items().data();
            for (std::size_t bin = 0; bin <= bins; ++bin) totals[bin] += starts[bin];
        }
    }

    Tuning tuning_;
    std::vector<BinChunk<Entry>> chunks_;
    std::size_t chunk_count_ = 0;
    std::vector<Task> tasks_;
    ReusedList<std::size_t> totals_;
};

}  // namespace graze::broadphase
