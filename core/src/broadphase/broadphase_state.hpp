#pragma once

#include <span>
#include <vector>

#include "core/src/broadphase/bvh/box_index.hpp"
#include "core/src/broadphase/pair_finder.hpp"

namespace graze::detail {

/// What a `Broadphase` keeps between frames.
///
/// Told which boxes changed, it indexes those at rest and keeps their pairs. The strategy then pairs only the
/// loose boxes, which have changed since, and these look themselves up in the index. The index is built only
/// when, at the present rate of change, it will pay for itself.
class BroadphaseState {
public:
    BroadphaseState(Strategy strategy, Tuning tuning, ParallelLoop parallel);

    std::span<const BoxPair> pairs(std::span<const Box> boxes);
    std::span<const BoxPair> pairs(std::span<const Box> boxes, std::span<const std::uint32_t> changed);

    bool has_index() const { return has_index_; }

private:
    void start_over();
    std::size_t price_of_loose(std::size_t count) const;
    bool is_worth_keeping(std::size_t changed);
    bool would_index_pay(std::size_t newly_loose) const;
    void loosen(std::span<const Box> boxes, std::span<const std::uint32_t> changed);
    void build_index(std::span<const Box> boxes);
    void withdraw(std::span<const std::uint32_t> positions);
    void pair_loose();

    Tuning tuning_;
    bool may_keep_;
    broad::Finder finder_;

    std::size_t count_ = 0;  ///< Of the boxes in the last frame, or 0 if it was refused.
    std::vector<std::uint32_t> loose_;
    std::vector<std::uint8_t> is_loose_;
    std::size_t frames_ = 0;    ///< Since the last start.
    std::size_t patience_ = 2;  ///< How many to watch first. It grows while indexes die young.
    // In the time that one box takes in a whole search:
    std::size_t savings_ = 0;  ///< What the index has saved.
    std::size_t idling_ = 0;   ///< What it spent on loose boxes that had not changed again.

    bool has_index_ = false;
    broad::CurveOrder order_;
    broad::BoxIndex index_;
    broad::Buffer<std::uint32_t> places_;  ///< In the index, by position.
    broad::BoxIndex::Search search_;
    broad::Buffer<Box> loose_boxes_;
    broad::Buffer<BoxPair> pairs_;
    std::size_t resting_pairs_ = 0;  ///< They come first.
};

}  // namespace graze::detail
