#pragma once

#include <cstdint>
#include <new>
#include <span>
#include <utility>
#include <vector>

#include "core/src/base/counts.hpp"
#include "core/src/base/lazy.hpp"
#include "core/src/base/tuning.hpp"
#include "core/src/numeric/approx_pose.hpp"

namespace graze::shape {

/// A box that lies along an axis of its own.
struct TurnedBox {
    exact::Vec<double> center;
    exact::Vec<double> axis{1, 0};  ///< A unit vector.
    exact::Vec<double> half;        ///< Along the axis, and across it.

    TurnedBox carried(const exact::ApproxPose& pose) const {
        return {pose.carry(center), turned(axis, pose.rotor), half};
    }
};

/// A binary hierarchy of boxes over numbered items: the edges of a polygon, or the parts of a shape.
/// It does not own its nodes.
class BoxTree {
public:
    using NodeId = std::uint32_t;

    struct Node {
        Box box;
        /// The items from `begin` up to `end`; an empty range if they are scattered.
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        NodeId left = 0;
        NodeId right = 0;

        bool is_leaf() const { return left == right; }
    };

    static constexpr std::size_t nodes_for(std::size_t leaves) { return leaves == 0 ? 0 : 2 * leaves - 1; }

    /// Empties it. `room` is for the `nodes_for` the leaves to come.
    void restart(Node* room, Tuning of_shape = {}) {
        nodes_ = room;
        size_ = 0;
        tuning = of_shape;
    }

    // Built from the leaves up. The last node added is the root.
    NodeId add_leaf(const Box& box, std::uint32_t begin, std::uint32_t end) { return add({box, begin, end}); }
    /// The items of `right` must follow on from those of `left`.
    NodeId add_run(NodeId left, NodeId right);
    /// Joins one or more subtrees, those that lie near each other first.
    NodeId add_group(std::span<NodeId> subtrees);

    const Node& root() const { return nodes_[size_ - 1]; }
    const Node& left(const Node& node) const { return nodes_[node.left]; }
    const Node& right(const Node& node) const { return nodes_[node.right]; }

    std::span<const Node> nodes() const { return {nodes_, size_}; }
    NodeId id_of(const Node& node) const { return static_cast<NodeId>(&node - nodes_); }

    /// Whether `test` holds for some leaf that is `near` the box.
    template <class Test, class Near = exact::BoxesOverlap>
    bool any_leaf(const Box& box, const Test& test, Near near = {}) const {
        return any_leaf_below(root(), box, test, near);
    }

    Lazy<std::vector<TurnedBox>> turned;  ///< See turned_boxes.hpp.
    Tuning tuning;                        ///< That of its shape.

private:
    template <class Test, class Near>
    bool any_leaf_below(const Node& node, const Box& box, const Test& test, Near near) const {
        exact::count(&exact::Counts::boxes);
        if (!near(node.box, box)) return false;
        return node.is_leaf() ? test(node)
                              : any_leaf_below(left(node), box, test, near) ||
                                    any_leaf_below(right(node), box, test, near);
    }

    NodeId add(const Node& node) {
        new (nodes_ + size_) Node(node);
        return size_++;
    }

    NodeId size_ = 0;
    Node* nodes_ = nullptr;
};

/// In a descent of two trees, whether to split `a` rather than `b`: the larger, unless it is a leaf.
inline bool splits_first(const BoxTree::Node& a, const BoxTree::Node& b) {
    return b.is_leaf() || (!a.is_leaf() && exact::half_perimeter(a.box) > exact::half_perimeter(b.box));
}

/// One step of a branch and bound. Enters the branch with the lower bound first, and each only if its bound
/// is still admitted when its turn comes.
template <class Branch, class Bound, class Admits, class Enter>
void best_first(const Branch& one, const Branch& other, const Bound& bound, const Admits& admits,
                const Enter& enter) {
    std::pair best{bound(one), &one};
    std::pair next{bound(other), &other};
    if (next.first < best.first) std::swap(best, next);
    if (admits(best.first)) enter(*best.second);
    if (admits(next.first)) enter(*next.second);
}

}  // namespace graze::shape
