#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/src/base/tuning.hpp"
#include "core/src/base/workers.hpp"
#include "core/src/world/ids.hpp"
#include "core/src/world/scratch.hpp"

namespace graze::world {

/// Sorts pairs in a time that grows with their number, however many bodies there are.
///
/// One counting pass sorts them into buckets that fit the cache, by the slot of their first body, unless all
/// do. A second sorts each bucket into bins of about one pair, which leaves next to nothing for an insertion
/// sort.
class PairSorter {
public:
    PairSorter(Tuning tuning, const broadphase::Workers& workers, Scratch& scratch)
        : tuning_(tuning), workers_(workers), scratch_(scratch) {}

    /// Every slot in the pairs is below `slot_count`.
    void sort(std::span<IdPair> pairs, Slot slot_count);

    /// Into a list of the same length. It overwrites the pairs, which may lie in the scratch.
    void sort(std::span<IdPair> pairs, std::span<IdPair> sorted, Slot slot_count);

private:
    std::span<const std::size_t> distribute(std::span<const IdPair> pairs, std::span<IdPair> bucketed,
                                            std::size_t buckets, int shift);

    Tuning tuning_;
    const broadphase::Workers& workers_;
    Scratch& scratch_;
    std::vector<std::size_t> cursors_;  ///< For each share of the pairs, one a bucket.
};

}  // namespace graze::world
