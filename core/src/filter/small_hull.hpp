// A hull of one block stores no loop and no tree, so the few tests that need them make them on the stack.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/src/filter/form.hpp"

namespace graze::filter {

/// The loop of any hull, without its tree.
class HullLoop {
public:
    explicit HullLoop(const Hull& hull)
        : loop_(hull.loop != nullptr ? *hull.loop : made(hull.blocks[0], hull.edges)) {}
    HullLoop(const HullLoop&) = delete;

    operator const Loop&() const { return loop_; }

private:
    /// The radius makes up for the rounding of the corners, and so may pass the form's size by 2⁻²¹ of it.
    const Loop& made(const Hull::EdgeBlock& block, std::size_t edges) {
        own_.edges = edges;
        std::fill_n(own_.x.begin(), fanout + 1, block.x[0]);
        std::fill_n(own_.y.begin(), fanout + 1, block.y[0]);
        double squared = 0;
        for (std::size_t i = 0; i < edges; ++i) {
            own_.set(i, {block.x[i], block.y[i]});
            squared = std::max(squared, squared_length(Vector{block.x[i], block.y[i]}));
        }
        own_.radius = std::sqrt(squared) * (1 + 0x1p-22);
        return own_;
    }

    Loop own_;
    const Loop& loop_;
};

/// The tree of any hull. One that is made here has a `box` only if `with_box`: just a search against another
/// tree reads it.
class HullTree {
public:
    HullTree(const Hull& hull, Vector anchor, bool with_box)
        : tree_(hull.loop != nullptr ? hull.loop->tree : made(hull, anchor, with_box)) {}
    HullTree(const HullTree&) = delete;

    operator const OrientedTree&() const { return tree_; }

private:
    const OrientedTree& made(const Hull& hull, Vector anchor, bool with_box) {
        start_ = exact::vec<double>(hull.corners[0]) - anchor;
        leaf_.x.fill(start_.x);
        leaf_.y.fill(start_.y);
        for (std::size_t i = 1; i < hull.edges; ++i) {
            leaf_.x[i] = hull.corners[i].x - anchor.x;
            leaf_.y[i] = hull.corners[i].y - anchor.y;
        }
        leaf_.edges = static_cast<std::uint16_t>(hull.edges);
        leaf_.starts_ring = true;
        own_.leaves = {&leaf_, 1};
        own_.ring_starts = {&start_, 1};
        own_.by_runs = own_.by_place = OrientedTree::leaf_bit;
        own_.most_thin_visits = OrientedTree::visits_a_leaf;
        if (with_box) own_.box = box_along_longest_edge(hull.blocks[0]);
        return own_;
    }

    /// It is measured along an axis that is already rounded, which adds 3 to the 50 units of boxes-inl.hpp.
    OrientedBox box_along_longest_edge(const Hull::EdgeBlock& block) const {
        const auto longest =
            static_cast<std::size_t>(std::ranges::max_element(block.half_length) - block.half_length.begin());
        const Vector axis{-block.normal_y[longest], block.normal_x[longest]};
        const Box extent = leaf_.extent_along<Hull::block_edges - 1>(axis);
        return rounded_box(turned(exact::middle_of(extent), axis), axis, exact::half_of(extent));
    }

    OrientedTree::Leaf leaf_;
    Vector start_;
    OrientedTree own_;
    const OrientedTree& tree_;
};

}  // namespace graze::filter
