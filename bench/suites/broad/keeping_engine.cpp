#include "bench/suites/broad/keeping_engine.hpp"

#include <algorithm>

namespace graze::bench {

std::span<const BoxPair> KeepingEngine::pairs(std::span<const Box> boxes, const Changes& changes) {
    false_candidates_ = 0;
    if (!changes || changes->size() > most_movers(boxes.size())) {
        pairs_.clear();
        movers_.clear();
        find_all(boxes);
        resting_pairs_ = pairs_.size();
        return pairs_;
    }
    if (!std::ranges::equal(*changes, movers_)) replace_movers(boxes, *changes);
    pairs_.resize(resting_pairs_);
    if (!movers_.empty()) find_moved(boxes, movers_);
    return pairs_;
}

void KeepingEngine::replace_movers(std::span<const Box> boxes, Positions movers) {
    is_mover_.assign(boxes.size(), 0);
    for (const std::uint32_t mover : movers) is_mover_[mover] = 1;
    std::erase_if(pairs_, [&](BoxPair pair) { return is_mover(pair.first) || is_mover(pair.second); });
    resting_pairs_ = pairs_.size();
    change_movers(boxes, movers_, movers);
    movers_.assign(movers.begin(), movers.end());
}

}  // namespace graze::bench
