// Walks of one oriented tree, and of two together. Each ends at the first leaf whose result is not a miss.
#if defined(GRAZE_FILTER_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_SEARCH_INL
#undef GRAZE_FILTER_SEARCH_INL
#else
#define GRAZE_FILTER_SEARCH_INL
#endif

#include <bit>

#include "core/src/filter/boxes-inl.hpp"
#include "core/src/filter/leaves-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

using Link = OrientedTree::Link;

/// `near` picks the boxes, and `test` gives a leaf's result.
template <class Near, class Test>
class TreeQuery {
public:
    HWY_INLINE TreeQuery(const OrientedTree& tree, const Near& near, const Test& test, const Placement& at)
        : tree_(tree), near_(near), test_(test), margin_(box_margin(at)) {}

    HWY_INLINE FilterResult run() const { return visit(tree_.by_place); }

    FilterResult visit(Link link) const {
        if (OrientedTree::is_leaf(link)) return test_(tree_.leaf(link));
        const Node& node = tree_.nodes[link];
        for (Bits near = children_near(node, near_, margin_); near != 0; near &= near - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(near));
            if (HWY_UNLIKELY(is_too_fine(node, i, margin_))) return FilterResult::unsure;
            const FilterResult result = visit(node.links[i]);
            if (result != FilterResult::miss) return result;
        }
        return FilterResult::miss;
    }

private:
    const OrientedTree& tree_;
    const Near& near_;
    const Test& test_;
    float margin_;
};

/// Whether an edge of one tree meets an edge of the other. It gives up where many leaves are thinner than the
/// margin, since that may be all that brings them together.
class TreePairQuery {
public:
    HWY_INLINE TreePairQuery(const OrientedTree& first, const OrientedTree& second, const Placement& at,
                             ExactEdgeTest* exact_test)
        : first_(first),
          second_(second),
          at_(at),
          to_first_(at),
          to_second_(at.reversed()),
          margin_(box_margin(at)),
          bound_(edge_bound(at)),
          exact_test_(exact_test),
          thin_visits_left_(first.most_thin_visits + second.most_thin_visits) {}

    HWY_INLINE FilterResult run() const {
        return visit(first_.by_place, first_.box, second_.by_place, second_.box);
    }

private:
    /// Opens the larger of two subtrees.
    FilterResult visit(Link a, const OrientedBox& box_a, Link b, const OrientedBox& box_b) const {
        if (OrientedTree::is_leaf(b)) return visit_with_leaf(a, second_.leaf(b), box_b);
        const bool open_a =
            !OrientedTree::is_leaf(a) && box_a.along + box_a.across > box_b.along + box_b.across;
        const Node& node = open_a ? first_.nodes[a] : second_.nodes[b];
        const NearBox other = open_a ? to_first_(box_b) : to_second_(box_a);
        for (Bits near = children_near(node, other, margin_); near != 0; near &= near - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(near));
            const FilterResult result = open_a ? visit(node.links[i], node.box(i), b, box_b)
                                               : visit(a, box_a, node.links[i], node.box(i));
            if (result != FilterResult::miss) return result;
        }
        return FilterResult::miss;
    }

    struct AgainstLeaf {
        const TreePairQuery& search;
        CarriedLeaf other;
        bool is_thin;

        HWY_INLINE FilterResult operator()(const Leaf& own) const {
            if (is_thin && search.thin_visits_left_-- == 0) return FilterResult::unsure;
            return other.against(own, search.bound_, search.exact_test_);
        }
    };

    HWY_INLINE FilterResult visit_with_leaf(Link a, const Leaf& leaf, const OrientedBox& box) const {
        const AgainstLeaf test{*this, CarriedLeaf(leaf, at_), lesser(box.along, box.across) < margin_};
        const NearBox near = to_first_(box);
        return TreeQuery(first_, near, test, at_).visit(a);
    }

    const OrientedTree& first_;
    const OrientedTree& second_;
    const Placement& at_;
    BoxCarrier to_first_;
    BoxCarrier to_second_;
    float margin_;
    double bound_;
    ExactEdgeTest* exact_test_;
    mutable std::size_t thin_visits_left_;
};

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
