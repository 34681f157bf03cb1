#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/world/pair_sorter.hpp"

namespace graze::world {

/// The way from one set of pairs to another. A pair may come and go many times on it.
class PairLog {
public:
    std::size_t size() const { return gained_.size() + lost_.size(); }

    void gain(std::span<const BodyPair> pairs);
    void lose(std::span<const BodyPair> pairs);
    void clear();

    /// Sorts the log, and strikes out each gain that a loss undid. What is left is the difference of the
    /// sets.
    PairChanges settle(PairSorter& sorter, Slot slot_count);

private:
    std::vector<BodyPair> gained_;
    std::vector<BodyPair> lost_;
};

/// Brings a sorted list up to date, in place.
void apply(PairChanges changes, std::vector<BodyPair>& pairs);

}  // namespace graze::world
