#pragma once

#include <span>
#include <vector>

#include "core/src/broadphase/strips/strip_binner.hpp"

namespace graze::broadphase {

/// The entries of all strips. The list of boxes is binned a chunk at a time, so that it is read only once,
/// the sorting stays in cache, and threads share nothing. A strip is then a run in each chunk.
class StripTable {
public:
    explicit StripTable(Tuning tuning) : tuning_(tuning) {}

    BinResult fill(std::span<const Box> boxes, Trust trust, const ScanPlan& plan, const Workers& workers);

    /// How many entries there are in the strips before this one.
    std::size_t entries_before(std::size_t strip) const { return totals_.items()[strip]; }
    std::size_t entries_in(std::size_t strip) const {
        return entries_before(strip + 1) - entries_before(strip);
    }

    /// One of `shares` ranges of strips that hold about as many entries each.
    Range strips_of(std::size_t share, std::size_t shares) const;

    /// In one piece, which may be a copy in `space`.
    std::span<const ScanEntry> entries_of(std::size_t strip, Buffer<ScanEntry>& space) const;

    /// Starts to bring a strip into the cache.
    void prefetch(std::size_t strip) const;

private:
    struct alignas(64) Task {
        StripBinner binner;
        BinResult outcome = BinResult::all;
    };

    void add_up(std::size_t strips);

    Tuning tuning_;
    std::vector<StripChunk> chunks_;
    std::size_t chunk_count_ = 0;
    std::vector<Task> tasks_;
    Buffer<std::size_t> totals_;
};

}  // namespace graze::broadphase
