#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/src/base/tuning.hpp"
#include "core/src/base/workers.hpp"
#include "core/src/world/ids.hpp"

namespace graze::world {

/// Sorts pairs in a time that grows with their number, however many bodies there are.
///
/// One counting pass sorts them into buckets that fit the cache, by the slot of their first body. A second
/// sorts each bucket into bins of about one pair, which leaves next to nothing for an insertion sort.
class PairSorter {
public:
    PairSorter(Tuning tuning, const broadphase::Workers& workers) : tuning_(tuning), workers_(workers) {}

    /// Every slot in the pairs is below `slot_count`.
    void sort(std::span<IdPair> pairs, Slot slot_count);

    void free_memory() { bucketed_ = std::vector<IdPair>(); }

private:
    std::span<const std::size_t> distribute(std::span<const IdPair> pairs, std::size_t buckets, int shift);

    Tuning tuning_;
    const broadphase::Workers& workers_;
    std::vector<IdPair> bucketed_;
    std::vector<std::size_t> cursors_;  ///< For each share of the pairs, one a bucket.
};

}  // namespace graze::world
