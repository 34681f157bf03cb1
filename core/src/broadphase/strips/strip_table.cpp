#include "core/src/broadphase/strips/strip_table.hpp"

#include "core/src/base/compiler.hpp"

namespace graze::broadphase {

BinResult StripTable::fill(std::span<const Box> boxes, Trust trust, const ScanPlan& plan,
                           const Workers& workers) {
    const std::size_t tasks = workers.tasks_for(boxes.size(), tuning_);
    const std::size_t chunks_a_task = boxes.size() / tasks / tuning_.threshold(16384, 32) + 1;
    chunk_count_ = tasks * chunks_a_task;
    if (chunks_.size() < chunk_count_) chunks_.resize(chunk_count_);
    if (tasks_.size() < tasks) tasks_.resize(tasks);

    workers.run(tasks, [&](std::size_t task) {
        Task& mine = tasks_[task];
        for (std::size_t i = task * chunks_a_task; i < (task + 1) * chunks_a_task; ++i) {
            mine.outcome =
                mine.binner.bin(boxes, share_of(boxes.size(), i, chunk_count_), trust, plan, chunks_[i]);
            if (mine.outcome != BinResult::all) return;
        }
    });
    for (const Task& task : std::span(tasks_).first(tasks)) {
        if (task.outcome != BinResult::all) return task.outcome;
    }
    add_up(plan.strips);
    return BinResult::all;
}

void StripTable::add_up(std::size_t strips) {
    const std::span<std::size_t> totals = totals_.reset(strips + 1);
    std::ranges::fill(totals, 0);
    for (const StripChunk& chunk : std::span(chunks_).first(chunk_count_)) {
        const std::uint32_t* const starts = chunk.starts.items().data();
        for (std::size_t strip = 0; strip <= strips; ++strip) totals[strip] += starts[strip];
    }
}

Range StripTable::strips_of(std::size_t share, std::size_t shares) const {
    const std::span<const std::size_t> totals = totals_.items();
    const auto first_from = [&](std::size_t entry) -> std::size_t {
        return std::ranges::lower_bound(totals, entry) - totals.begin();
    };
    const Range entries = share_of(totals.back(), share, shares);
    return {first_from(entries.begin), first_from(entries.end)};
}

std::span<const ScanEntry> StripTable::entries_of(std::size_t strip, Buffer<ScanEntry>& space) const {
    if (chunk_count_ == 1) return chunks_[0].run(strip);
    ScanEntry* out = space.reset(entries_in(strip)).data();
    for (const StripChunk& chunk : std::span(chunks_).first(chunk_count_))
        out = std::ranges::copy(chunk.run(strip), out).out;
    return space.items();
}

void StripTable::prefetch(std::size_t strip) const {
    constexpr std::size_t cache_line = 64;
    if (chunk_count_ == 1) return;
    for (const StripChunk& chunk : std::span(chunks_).first(chunk_count_)) {
        const std::span<const ScanEntry> run = chunk.run(strip);
        for (std::size_t i = 0; i < run.size(); i += cache_line / sizeof(ScanEntry))
            prefetch_for_later(&run[i]);
    }
}

}  // namespace graze::broadphase
