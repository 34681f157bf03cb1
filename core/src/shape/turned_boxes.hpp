// A second box for each node of a BoxTree, which lies along what the node holds.
//
// Boxes along the axes cull poorly among long slanted edges, and beside a curve they are off by the first
// power of their size. Their slack also goes by a whole shape, so one distant corner spoils it. Turned boxes
// have none of these faults, but cost more. So a walk takes them up only once it has grown long.
#pragma once

#include "core/src/shape/prepared_shape.hpp"

namespace graze::shape {

inline const BoxTree& tree_of(const PreparedPolygon& polygon) { return polygon.edges; }
inline const BoxTree& tree_of(const PartList& list) { return list.tree; }

/// That of a node of its tree. The first call takes O(E), and allocates unless the tree is one leaf.
TurnedBox turned_box(const PreparedPolygon& polygon, const BoxTree::Node& node);
TurnedBox turned_box(const PartList& list, const BoxTree::Node& node);

/// Holds the segment but for 16u of its ends' lengths.
TurnedBox box_along(exact::Vec<double> a, exact::Vec<double> b);

/// Less than the gap between two boxes, by `slack` and by 2048u of the lengths of their farthest points.
double least_gap(const TurnedBox& a, const TurnedBox& b, double slack);

/// The turned boxes of a polygon or a shape, for one walk.
template <class Owner>
class TurnedBoxes {
public:
    explicit TurnedBoxes(const Owner& owner) : owner_(owner) {}

    /// Counts a step of the walk, and tells whether that is long.
    bool are_due() {
        const Tuning& tuning = tree_of(owner_).tuning;
        return tuning.fast_stage && ++steps_ > tuning.threshold(256, 0);
    }

    /// Magnified by a power of two.
    TurnedBox of(const BoxTree::Node& node, double factor) {
        if (&node != last_node_) last_ = turned_box(owner_, node);
        last_node_ = &node;
        return {last_.center * factor, last_.axis, last_.half * factor};
    }

private:
    const Owner& owner_;
    const BoxTree::Node* last_node_ = nullptr;
    TurnedBox last_;
    std::size_t steps_ = 0;
};

}  // namespace graze::shape
