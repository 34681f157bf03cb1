#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <graze/broadphase.hpp>

#include "core/broad/box_node.hpp"
#include "core/broad/buffer.hpp"
#include "core/broad/curve_order.hpp"
#include "core/broad/workers.hpp"

namespace graze::broad {

/// A packed tree of boxes, kept for look-ups. It holds the doubles themselves, so its answers are exact.
///
/// A box is known by its position in the list that the index was built from. Threads may search at once.
class BoxIndex {
public:
    /// Enough for 2³² boxes.
    static constexpr std::size_t max_levels = 8;

    /// Box i of one level is around node i of the level below. Level 0 holds the boxes themselves.
    struct Tree {
        std::size_t levels = 0;
        std::array<const BoxNode*, max_levels> rows{};
        const std::uint32_t* positions = nullptr;  ///< Of the boxes of level 0.
    };

    /// The memory of one thread's batches.
    struct Search {
        struct Visits {
            Buffer<std::uint32_t> asked;
            Buffer<std::uint32_t> reached;
        };
        std::array<Visits, max_levels + 1> levels;
    };

    explicit BoxIndex(Tuning tuning = {}) : order_(tuning) {}

    /// Replaces everything with the boxes `box_at(0)` to `box_at(count - 1)`.
    /// `announce` hears of a position a little before `box_at` does, so that it can prefetch.
    template <class BoxAt, class Announce = std::identity>
    void build(std::size_t count, const BoxAt& box_at, const Announce& announce = {}) {
        const auto fill_by = [&](const auto& position_at) {
            fill_leaves([&](std::size_t place) {
                if (place + 16 < count) static_cast<void>(announce(position_at(place + 16)));
                return box_at(position_at(place));
            });
        };
        make_room(count);
        fill_by([](std::size_t place) { return static_cast<std::uint32_t>(place); });
        choose_places();
        fill_by([&](std::size_t place) { return positions_.items()[place]; });
        fill_upper_levels();
    }

    void build(std::span<const Box> boxes) {
        build(boxes.size(), [boxes](std::uint32_t position) { return boxes[position]; });
    }

    /// The box is never found again. Takes O(1).
    void erase(std::uint32_t position);

    /// Appends the positions of the boxes that share a point with `asked`.
    void find(const Box& asked, std::vector<std::uint32_t>& found) const;

    /// The same for many, and faster. Appends {position in `asked`, position in the index}.
    void find(std::span<const Box> asked, Search& search, Buffer<BoxPair>& found) const;

    /// Appends one of `shares` parts of the overlapping pairs within the index, each in order.
    void find_pairs(std::size_t share, std::size_t shares, Buffer<BoxPair>& found) const;

    /// For searches of the caller's own. A box that was erased, or never there, has NaN as its least x.
    Tree tree() const;

private:
    template <class BoxAtPlace>
    void fill_leaves(const BoxAtPlace& box_at) {
        BoxNode* const leaves = nodes_.data();
        for (std::size_t place = 0; place < count_; ++place)
            leaves[place / BoxNode::width].set(place % BoxNode::width, box_at(place));
    }

    void make_room(std::size_t count);
    void choose_places();
    void fill_upper_levels();

    std::size_t count_ = 0;
    std::size_t levels_ = 0;
    std::array<std::size_t, max_levels + 1> row_starts_{};
    std::vector<BoxNode> nodes_;
    Buffer<std::uint32_t> positions_;  ///< By place in level 0.
    Buffer<std::uint32_t> places_;     ///< By position.
    CurveOrder order_;
};

}  // namespace graze::broad
