#include <gtest/gtest.h>

#include <map>

#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/engines/peers/tree_tests.hpp"
#include "oracle/tests/lattice.hpp"

namespace graze::peers {
namespace {

bool is_unturned(const Placed& shape) {
    const auto* collection = std::get_if<Collection>(&shape.geometry);
    return shape.pose.turn.q == 0 &&
           (collection == nullptr || std::ranges::all_of(collection->members, is_unturned));
}

// Nothing rounds on a lattice, so every touch, hole and dirty ring must come out as the oracle says.
TEST(EdgeTrees, AgreeWithTheOracleOnALattice) {
    std::map<bool, int> answers;
    for (unsigned seed = 0; seed < 8000; ++seed) {
        oracle::Lattice lattice(seed);
        const PairCase pair{lattice.shape(), lattice.shape()};
        const std::optional<EdgeTree> a = EdgeTree::of(pair.a.geometry);
        const std::optional<EdgeTree> b = EdgeTree::of(pair.b.geometry);
        if (!a || !b || !is_unturned(pair.a) || !is_unturned(pair.b)) continue;
        const bool hit = cgal_trees_hit(
            *a, RoundedTransform::of(pair.a.pose).seen_from(RoundedTransform::of(pair.b.pose)), *b);
        ASSERT_EQ(hit, oracle::ask_cgal(pair)) << "seed " << seed;
        ++answers[hit];
    }
    EXPECT_GT(answers[true], 100);
    EXPECT_GT(answers[false], 100);
}

int orientations_asked = 0;

int counted_side(Point a, Point b, Point c) {
    ++orientations_asked;
    const double area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    return int{area > 0} - int{area < 0};
}

TEST(EdgeTrees, OpenOnlyTheLeavesThatAreNear) {
    Ring saw{{4000, -9}, {0, -9}};
    for (int i = 0; i <= 4000; ++i) saw.push_back({1.0 * i, i % 2 * 50.0});
    const EdgeTree tree = EdgeTree::of(Polygon{{saw}}).value();
    orientations_asked = 0;
    EXPECT_TRUE(TreeTests<counted_side>::hits(Point{1001, 25}, tree));
    EXPECT_FALSE(TreeTests<counted_side>::hits(Point{1000, 25}, tree));
    EXPECT_LT(orientations_asked, 30);

    int leaves = 0;
    const RoundedTransform tip_to_tip{{7998, 100}, -1, 0};
    EXPECT_FALSE(tree.any_near_runs(tip_to_tip, tree,
                                    [&](const auto& /*a*/, const auto& /*b*/) { return ++leaves < 0; }));
    EXPECT_GT(leaves, 0);
    EXPECT_LT(leaves, 30);
}

}  // namespace
}  // namespace graze::peers
