#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <graze/broadphase.hpp>

#include "core/src/base/tuning.hpp"
#include "core/src/world/bodies.hpp"
#include "core/src/world/moving_box.hpp"
#include "core/src/world/slot_set.hpp"

namespace graze::world {

/// Pairs the bodies of a crowded frame, in memory that does not depend on the number of pairs.
///
/// It is a binary tree of oriented boxes that move with their bodies, walked against itself. A node also
/// knows whom its bodies can pair with. So it tells apart what upright boxes cannot: thin bodies side by
/// side, bodies that go the same way, and bodies that filters keep apart. It costs some dozens of times what
/// a strategy does.
class ObbTree {
public:
    using Visit = std::function<void(BoxPair)>;

    explicit ObbTree(Tuning tuning) : tuning_(tuning) {}

    /// Takes the solid bodies, each grown by half the `distance`. `goals` has the `at` of each changed one at
    /// the end of a continuous frame, by slot, and is empty for another frame.
    void load(const Bodies& bodies, const SlotSet& changed, double distance,
              std::span<const Point> goals = {});

    /// Calls `visit` once with the positions, in order, of any two bodies that may pair and may hit in the
    /// stretch, if one has changed. Gives up and returns false if shorter stretches would take less work.
    bool for_each_pair(TimeInterval stretch, const Visit& visit);

private:
    /// Whom a body can pair with, or the union of that for several.
    struct Kind {
        Filter filter;
        bool is_dynamic;
        bool has_changed;

        bool may_pair_with(const Kind& other) const {
            return may_pair(filter, other.filter) && (is_dynamic || other.is_dynamic) &&
                   (has_changed || other.has_changed);
        }

        /// As bits that tell kinds apart.
        std::uint64_t filter_bits() const { return std::uint64_t{filter.layer} << 32 | filter.mask; }
    };

    struct Node {
        MovingBox box;
        Box upright;  ///< Through the whole frame. It has no slack, so it culls even among subnormals.
        Kind kind;
        std::uint32_t position;                 ///< Of a leaf's body.
        std::array<const Node*, 2> children{};  ///< Null in a leaf.

        bool is_leaf() const { return children[0] == nullptr; }
        double size() const {
            return exact::half_perimeter(box.ends[0]) + exact::half_perimeter(box.ends[1]);
        }
    };

    class Splitter;
    class Join;

    const Node* build(std::span<Node> leaves, TimeInterval stretch, std::size_t depth);

    Tuning tuning_;
    std::vector<Node> leaves_;
    std::vector<Node> branches_;
};

}  // namespace graze::world
