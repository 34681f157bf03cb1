#include "core/src/shape/box_tree.hpp"

#include <algorithm>
#include <utility>

namespace graze::shape {
namespace {

Point middle_of(const Box& box) { return point(exact::middle_of(box)); }

/// Returns how many go to the left. A cut at the middle takes one pass with no branch. Where that is
/// lopsided, the cut is at the median, so the depth stays logarithmic.
std::size_t split(std::span<BoxTree::NodeId> ids, double middle, const auto& place) {
    std::size_t left = 0;
    for (BoxTree::NodeId& id : ids) {
        const std::size_t goes_left = place(id) < middle ? 1 : 0;
        std::swap(id, ids[left]);
        left += goes_left;
    }
    if (4 * std::min(left, ids.size() - left) >= ids.size()) return left;
    // No two are tied, so every standard library builds the same tree.
    std::ranges::nth_element(ids, ids.begin() + std::ssize(ids) / 2, {},
                             [&](BoxTree::NodeId id) { return std::pair(place(id), id); });
    return ids.size() / 2;
}

}  // namespace

BoxTree::NodeId BoxTree::add_run(NodeId left, NodeId right) {
    return add({exact::merged(nodes_[left].box, nodes_[right].box), nodes_[left].begin, nodes_[right].end,
                left, right});
}

BoxTree::NodeId BoxTree::add_group(std::span<NodeId> subtrees) {
    if (subtrees.size() == 1) return subtrees.front();
    Box all = nodes_[subtrees.front()].box;
    Box middles = exact::box_around(middle_of(all));
    for (const NodeId id : subtrees) {
        all = exact::merged(all, nodes_[id].box);
        middles = exact::merged(middles, exact::box_around(middle_of(nodes_[id].box)));
    }

    // The spread of the middles less the size of the boxes: cutting across long parallel items would part
    // nothing.
    const auto room = [&](double Point::*axis) {
        return 2 * (middles.max.*axis - middles.min.*axis) - (all.max.*axis - all.min.*axis);
    };
    double Point::*const axis = room(&Point::x) > room(&Point::y) ? &Point::x : &Point::y;
    const std::size_t half =
        split(subtrees, middle_of(middles).*axis, [&](NodeId id) { return middle_of(nodes_[id].box).*axis; });
    const NodeId left = add_group(subtrees.first(half));
    const NodeId right = add_group(subtrees.subspan(half));
    return add({.box = all, .left = left, .right = right});
}

}  // namespace graze::shape
