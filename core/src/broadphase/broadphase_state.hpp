#pragma once

#include <span>
#include <vector>

#include "core/src/broadphase/bvh/box_index.hpp"
#include "core/src/broadphase/grid/kept_grid.hpp"
#include "core/src/broadphase/pair_finder.hpp"
#include "core/src/broadphase/pair_lists.hpp"

namespace graze::detail {

/// What a `Broadphase` keeps between frames.
///
/// Told which boxes changed, it indexes those at rest and keeps their pairs. The strategy then pairs only the
/// boxes that have moved since, and these look themselves up in the index.
///
/// The index is a grid if the boxes suit one, and boxes that have come to rest then return to it. Otherwise
/// it is a packed tree, which takes none back, and is built only when, at the present rate of change, it will
/// pay for itself.
class BroadphaseState {
public:
    enum class Index { none, grid, tree };

    /// Only tests lower the limit.
    BroadphaseState(Strategy strategy, Tuning tuning, ParallelLoop parallel,
                    std::size_t most_pairs = max_pairs);

    std::span<const BoxPair> pairs(std::span<const Box> boxes);
    std::span<const BoxPair> pairs(std::span<const Box> boxes, std::span<const std::uint32_t> changed);

    Index index() const { return index_; }

private:
    std::span<const BoxPair> within_limit(broadphase::Found found) const;
    broadphase::Found search_all(std::span<const Box> boxes);
    void start_over();
    void forget_moved();
    std::size_t cost_of_moved(std::size_t count) const;
    std::span<const std::uint32_t> mark_moved(std::span<const Box> boxes,
                                              std::span<const std::uint32_t> changed);
    void keep_pairs(std::span<const BoxPair> all);
    void withdraw(std::span<const std::uint32_t> positions);
    broadphase::Found with_pairs_of_moved();

    broadphase::Found build_grid(std::span<const Box> boxes);
    broadphase::Found search_by_grid(std::span<const Box> boxes, std::span<const std::uint32_t> changed);
    bool return_to_grid(std::span<const std::uint32_t> changed);
    bool look_up_in_grid(std::span<const Box> boxes);

    broadphase::Found search_by_tree(std::span<const Box> boxes, std::span<const std::uint32_t> changed);
    bool is_worth_keeping(std::size_t changed);
    bool would_tree_pay(std::size_t newly_moved) const;
    void build_tree(std::span<const Box> boxes);

    /// How many frames are to pass before an index is built. It grows while indexes fail to pay.
    struct Backoff {
        std::size_t frames = 2;
        std::size_t passed = 0;
    };

    Tuning tuning_;
    std::size_t most_pairs_;
    bool may_keep_;
    broadphase::Workers workers_;
    broadphase::Finder finder_;

    std::size_t count_ = 0;  ///< Of the boxes in the last frame, or 0 if it was refused.
    std::vector<std::uint32_t> moved_;
    std::vector<std::uint8_t> is_moved_;
    Backoff grid_wait_;  ///< Counts the frames in a row in which few boxes changed.
    Backoff tree_wait_;  ///< Counts those since the last start.
    // In the time that one box takes in a whole search:
    std::size_t savings_ = 0;  ///< What the index has saved.
    std::size_t wasted_ = 0;   ///< What it spent on moved boxes that had not changed again.

    Index index_ = Index::none;
    broadphase::KeptGrid grid_;
    broadphase::PairLists looked_up_;
    broadphase::CurveOrder order_;
    broadphase::BoxIndex tree_;
    broadphase::ReusedList<std::uint32_t> places_;  ///< In the tree, by position.
    broadphase::BoxIndex::BatchScratch search_;
    broadphase::ReusedList<Box> moved_boxes_;
    broadphase::ReusedList<BoxPair> pairs_;
    std::size_t resting_pairs_ = 0;  ///< They come first.
};

}  // namespace graze::detail
