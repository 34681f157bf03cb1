#pragma once

#include <span>
#include <vector>

#include "core/src/broadphase/bvh/box_index.hpp"
#include "core/src/broadphase/pair_finder.hpp"

namespace graze::detail {

/// What a `Broadphase` keeps between frames.
///
/// Told which boxes changed, it indexes those at rest and keeps their pairs. The strategy then pairs only the
/// boxes that have moved since, and these look themselves up in the index. The index is built only when, at
/// the present rate of change, it will pay for itself.
class BroadphaseState {
public:
    BroadphaseState(Strategy strategy, Tuning tuning, ParallelLoop parallel);

    std::span<const BoxPair> pairs(std::span<const Box> boxes);
    std::span<const BoxPair> pairs(std::span<const Box> boxes, std::span<const std::uint32_t> changed);

    bool has_index() const { return has_index_; }

private:
    void start_over();
    std::size_t cost_of_moved(std::size_t count) const;
    bool is_worth_keeping(std::size_t changed);
    bool would_index_pay(std::size_t newly_moved) const;
    void mark_moved(std::span<const Box> boxes, std::span<const std::uint32_t> changed);
    void build_index(std::span<const Box> boxes);
    void withdraw(std::span<const std::uint32_t> positions);
    void pair_moved();

    Tuning tuning_;
    bool may_keep_;
    broadphase::Finder finder_;

    std::size_t count_ = 0;  ///< Of the boxes in the last frame, or 0 if it was refused.
    std::vector<std::uint32_t> moved_;
    std::vector<std::uint8_t> is_moved_;
    std::size_t frames_ = 0;          ///< Since the last start.
    std::size_t frames_to_wait_ = 2;  ///< Before indexing. It grows while indexes fail to pay.
    // In the time that one box takes in a whole search:
    std::size_t savings_ = 0;  ///< What the index has saved.
    std::size_t wasted_ = 0;   ///< What it spent on moved boxes that had not changed again.

    bool has_index_ = false;
    broadphase::CurveOrder order_;
    broadphase::BoxIndex index_;
    broadphase::Buffer<std::uint32_t> places_;  ///< In the index, by position.
    broadphase::BoxIndex::BatchScratch search_;
    broadphase::Buffer<Box> moved_boxes_;
    broadphase::Buffer<BoxPair> pairs_;
    std::size_t resting_pairs_ = 0;  ///< They come first.
};

}  // namespace graze::detail
