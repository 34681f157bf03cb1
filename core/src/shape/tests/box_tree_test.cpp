#include "core/src/shape/box_tree.hpp"

#include <gtest/gtest.h>

namespace graze::shape {
namespace {

std::size_t nodes_holding(const BoxTree& tree, const BoxTree::Node& node, Point point) {
    if (!exact::overlap(node.box, exact::box_around(point))) return 0;
    if (node.is_leaf()) return 1;
    return 1 + nodes_holding(tree, tree.left(node), point) + nodes_holding(tree, tree.right(node), point);
}

TEST(BoxTree, LongParallelItemsAreSplitBetweenThemAndNotAcross) {
    constexpr std::uint32_t count = 1024;
    for (const bool upright : {false, true}) {
        const auto point = [&](double along, double across) {
            return upright ? Point{across, along} : Point{along, across};
        };
        std::vector<BoxTree::Node> nodes(BoxTree::nodes_for(count));
        BoxTree tree;
        tree.restart(nodes.data());
        std::vector<BoxTree::NodeId> leaves;
        for (std::uint32_t i = 0; i < count; ++i) {
            const double across = i * 389 % count;
            leaves.push_back(tree.add_leaf({point(i, across), point(1e6 + i, across)}, i, i + 1));
        }
        tree.add_group(leaves);
        EXPECT_EQ(nodes_holding(tree, tree.root(), point(5e5, 500)), 11)
            << "one path from the root to a leaf";
    }
}

}  // namespace
}  // namespace graze::shape
