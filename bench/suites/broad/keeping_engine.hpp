#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "bench/suites/broad/engine.hpp"

namespace graze::bench {

/// What an expert does with any peer where most boxes are still: keep their pairs, and search only for the
/// movers.
class KeepingEngine : public BoxEngine {
public:
    std::span<const BoxPair> pairs(std::span<const Box> boxes, const Changes& changes) final;
    std::size_t false_candidates() const final { return false_candidates_; }

protected:
    using Positions = std::span<const std::uint32_t>;

    /// Beyond this, searching everything is faster.
    virtual std::size_t most_movers(std::size_t boxes) const { return boxes / 8; }

    /// Reports every pair. Afterwards all boxes are at rest.
    virtual void find_all(std::span<const Box> boxes) = 0;

    /// Called when the movers are no longer those in `before`. The boxes at rest are now all but `is_mover`.
    virtual void change_movers(std::span<const Box> boxes, Positions before, Positions now) = 0;

    /// Reports every pair with a mover in it.
    virtual void find_moved(std::span<const Box> boxes, Positions movers) = 0;

    void report(std::uint32_t i, std::uint32_t j) { pairs_.push_back({i, j}); }

    /// For an index that gives candidates.
    void propose(std::span<const Box> boxes, std::uint32_t i, std::uint32_t j) {
        const Box& a = boxes[i];
        const Box& b = boxes[j];
        // One branch, since four would each be mispredicted.
        const double across = std::min(a.max.x, b.max.x) - std::max(a.min.x, b.min.x);
        const double up = std::min(a.max.y, b.max.y) - std::max(a.min.y, b.min.y);
        if (std::min(across, up) >= 0) return report(i, j);
        ++false_candidates_;
    }

    bool is_mover(std::uint32_t position) const { return is_mover_[position] != 0; }

private:
    void replace_movers(std::span<const Box> boxes, Positions movers);

    std::vector<BoxPair> pairs_;
    std::size_t resting_pairs_ = 0;  ///< They come first.
    std::size_t false_candidates_ = 0;
    std::vector<std::uint32_t> movers_;
    std::vector<char> is_mover_;
};

}  // namespace graze::bench
