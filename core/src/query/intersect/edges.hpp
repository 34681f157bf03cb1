// Finds the edges of a polygon that something may touch, through its tree.
#pragma once

#include "core/src/query/intersect/approx_box.hpp"
#include "core/src/shape/tree_pair.hpp"

namespace graze::intersect {

inline Box edge_box(const shape::PreparedPolygon& polygon, std::uint32_t i) {
    return exact::box_around(polygon.points[i], polygon.points[i + 1]);
}

template <class Test, class Near = exact::BoxesOverlap>
bool any_edge_of_leaf(const FramedPolygon& framed, const shape::BoxTree::Node& leaf, const Box& local,
                      const Test& test, Near near = {}) {
    for (std::uint32_t i = leaf.begin; i < leaf.end; ++i) {
        exact::count(&exact::Counts::boxes);
        if (near(edge_box(framed.polygon, i), local) && test(framed.edge(i))) return true;
    }
    return false;
}

/// Whether `test` holds for some edge that comes near an approximate box.
template <class Test, class Near = exact::BoxesOverlap>
bool any_edge_near(const FramedPolygon& framed, const Box& approx, const Test& test, Near near = {}) {
    const Box local = framed.local_box(approx);
    return framed.polygon.edges.any_leaf(
        local, [&](const auto& leaf) { return any_edge_of_leaf(framed, leaf, local, test, near); }, near);
}

/// Whether `test` holds for some two edges that come near each other. `a` is the first side of their frame.
/// It is also true if the frame gives up.
template <class Test, class Near = exact::BoxesOverlap>
bool any_edge_pair(const FramedPolygon& a, const FramedPolygon& b, const Test& test, Near near = {}) {
    const exact::PairFrame& frame = *a.side.frame;
    shape::TreePair trees(a.polygon, b.polygon, b.side.approx, frame.slack(), frame.shift_slack());
    return trees.any_leaves(
        [&](const auto& leaf_a, const auto& leaf_b) {
            for (std::uint32_t i = leaf_b.begin; i < leaf_b.end; ++i) {
                if (frame.gives_up()) return true;
                const FramedSegment edge_b = b.edge(i);
                const auto with_b = [&](const FramedSegment& edge_a) { return test(edge_a, edge_b); };
                if (any_edge_of_leaf(a, leaf_a, a.local_box(approx_box(edge_b)), with_b, near)) return true;
            }
            return false;
        },
        near);
}

}  // namespace graze::intersect
