#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <graze/broadphase.hpp>

#include "core/src/base/compiler.hpp"
#include "core/src/base/workers.hpp"
#include "core/src/broadphase/bvh/box_node.hpp"
#include "core/src/broadphase/bvh/curve_order.hpp"
#include "core/src/broadphase/found_pairs.hpp"

namespace graze::broadphase {

/// A packed tree of boxes, kept for look-ups. It holds the doubles themselves, so its answers are exact.
/// Unlike shape::BoxTree it has no links and 16 boxes a node, since it is rebuilt often and need not
/// keep runs of edges together.
///
/// A box is known by its position in a list of the caller's, of which the index may hold any part. Packing
/// gives it a place in level 0. Threads may search at once.
class BoxIndex {
public:
    /// Enough for 2³² boxes.
    static constexpr std::size_t max_levels = 8;

    /// The position at a place whose box was erased.
    static constexpr std::uint32_t vacant = 0xFFFFFFFF;

    /// Box i of one level is around node i of the level below. Level 0 holds the boxes themselves.
    struct Tree {
        std::size_t levels = 0;
        std::array<const BoxNode*, max_levels> rows{};
        const std::uint32_t* positions = nullptr;  ///< Of the boxes of level 0.

        GRAZE_INLINE void prefetch_leaf(std::size_t leaf) const {
            const auto* bytes = reinterpret_cast<const char*>(&rows[0][leaf]);
            GRAZE_UNROLL(8)
            for (std::size_t line = 0; line < sizeof(BoxNode); line += 64) prefetch(bytes + line);
            prefetch(&positions[leaf * BoxNode::width]);
        }

        /// Calls `visit` with the position of each box that shares a point with `asked`.
        void find(const Box& asked, const std::function<void(std::uint32_t)>& visit) const;
    };

    /// The memory of one thread's batches.
    struct BatchScratch {
        struct Visits {
            ReusedList<std::uint32_t> asked;
            ReusedList<std::uint32_t> reached;
        };
        std::array<Visits, max_levels + 1> levels;
    };

    /// Replaces everything with the whole list.
    void build(std::span<const Box> boxes, CurveOrder& order);

    // Any other index is built in steps, and may not be searched until it is packed.
    void clear() { positions_.clear(); }
    void add(std::uint32_t position) { positions_.push(position); }

    /// Gives new places to the boxes that are left and those that were added.
    /// `announce` hears of a position a little before `box_at` does, so that it can prefetch.
    template <class BoxAt, class Announce = std::identity>
    void pack(CurveOrder& order, const BoxAt& box_at, const Announce& announce = {}) {
        make_room();
        fill_leaves(box_at, announce);
        order.arrange(nodes_.data(), positions_.items());
        fill_leaves(box_at, announce);
        fill_upper_levels();
    }

    /// By place.
    std::span<const std::uint32_t> positions() const { return positions_.items(); }

    /// The box at this place is never found again. Takes O(1).
    void erase(std::uint32_t place);

    /// `Tree::find` for many boxes, and faster. Appends {position in `asked`, position in the index}. It
    /// stops soon after the list is longer than `limit`.
    void find(std::span<const Box> asked, BatchScratch& search, ReusedList<BoxPair>& found,
              std::size_t limit = max_pairs) const;

    /// Appends one of `shares` parts of the overlapping pairs within the index, each in order.
    void find_pairs(std::size_t share, std::size_t shares, FoundPairs& found) const;

    /// For searches of the caller's own. A box that was erased, or never there, has NaN as its least x.
    Tree tree() const;

private:
    template <class BoxAt, class Announce>
    void fill_leaves(const BoxAt& box_at, const Announce& announce) {
        BoxNode* const leaves = nodes_.data();
        const std::span<const std::uint32_t> all = positions();
        for (std::size_t place = 0; place < all.size(); ++place) {
            if (place + 16 < all.size()) static_cast<void>(announce(all[place + 16]));
            leaves[place / BoxNode::width].set(place % BoxNode::width, box_at(all[place]));
        }
    }

    void make_room();
    void fill_upper_levels();

    std::size_t levels_ = 0;
    std::array<std::size_t, max_levels + 1> row_starts_{};
    std::vector<BoxNode> nodes_;
    ReusedList<std::uint32_t> positions_;
};

}  // namespace graze::broadphase
