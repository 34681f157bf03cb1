#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/src/world/pair_sorter.hpp"

namespace graze::world {

/// The way from one set of pairs to another. A pair may come and go many times on it.
class PairLog {
public:
    std::size_t size() const { return gained_.size() + lost_.size(); }

    void gain(std::span<const IdPair> pairs);
    void lose(std::span<const IdPair> pairs);
    void clear();

    /// Sorts the log, and strikes out each gain that a loss undid. What is left is the difference of the
    /// sets.
    IdPairChanges settle(PairSorter& sorter, Slot slot_count);

private:
    std::vector<IdPair> gained_;
    std::vector<IdPair> lost_;
};

}  // namespace graze::world
