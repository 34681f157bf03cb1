// How many pairs a frame may hold.
#pragma once

#include <algorithm>
#include <cstddef>

#include "core/src/base/tuning.hpp"
#include "core/src/broadphase/pair_limit.hpp"

namespace graze::world {

struct PairLimit {
    std::size_t most = max_pairs;  ///< To report. Only tests lower it.

    /// The most pairs of overlapping boxes that are listed at once, given how many pairs the frame before
    /// reported. A frame with more is *crowded*, and takes its candidates from an ObbTree, a few at a time.
    std::size_t of_candidates(std::size_t bodies, std::size_t reported, Tuning tuning) const {
        return std::min(tuning.threshold(32, 1) * bodies + tuning.threshold(8, 1) * reported, most);
    }

    void check(std::size_t reported) const {
        if (reported > most) broadphase::refuse_so_many("pairs of bodies to report", most);
    }
};

}  // namespace graze::world
