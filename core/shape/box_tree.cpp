#include "core/shape/box_tree.hpp"

#include <algorithm>

namespace graze::shape {

BoxTree::NodeId BoxTree::add(const Node& node) {
    nodes_.push_back(node);
    return static_cast<NodeId>(nodes_.size() - 1);
}

BoxTree::NodeId BoxTree::add_leaf(const Box& box, std::uint32_t begin, std::uint32_t end) {
    return add({box, begin, end});
}

BoxTree::NodeId BoxTree::add_run(NodeId left, NodeId right) {
    return add({exact::merged(nodes_[left].box, nodes_[right].box), nodes_[left].begin, nodes_[right].end,
                left, right});
}

BoxTree::NodeId BoxTree::add_group(std::span<NodeId> subtrees) {
    if (subtrees.size() == 1) return subtrees.front();
    Box all = nodes_[subtrees.front()].box;
    for (const NodeId id : subtrees) all = exact::merged(all, nodes_[id].box);

    const bool wide = all.max.x - all.min.x > all.max.y - all.min.y;
    const auto place = [&](NodeId id) {
        const Box& box = nodes_[id].box;
        return wide ? box.min.x + box.max.x : box.min.y + box.max.y;
    };
    const std::size_t half = subtrees.size() / 2;
    std::ranges::nth_element(subtrees, subtrees.begin() + static_cast<std::ptrdiff_t>(half), {}, place);
    const NodeId left = add_group(subtrees.first(half));
    const NodeId right = add_group(subtrees.subspan(half));
    return add({.box = all, .left = left, .right = right});
}

}  // namespace graze::shape
