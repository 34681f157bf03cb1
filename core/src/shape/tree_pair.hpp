#pragma once

#include "core/src/base/compiler.hpp"
#include "core/src/shape/turned_boxes.hpp"

namespace graze::shape {

/// The trees of two polygons or two shapes, each in its own coordinates, to be walked together. Any hit will
/// do, so unlike `best_first` it never measures a second branch before the first has failed.
template <class Owner>
class TreePair {
public:
    using Node = BoxTree::Node;

    /// `slack` is for any two boxes. `shift_slack` is that of the shifts alone, for boxes at the origins.
    TreePair(const Owner& first, const Owner& second, const exact::ApproxPose& second_in_first, double slack,
             double shift_slack)
        : first_(tree_of(first)),
          second_(tree_of(second)),
          turned_first_(first),
          turned_second_(second),
          to_first_(second_in_first),
          to_second_(inverse(to_first_)),
          slack_(slack),
          shift_slack_(shift_slack) {}

    /// Whether `test` holds for some two leaves, one of each tree, that may be `near`.
    template <class Test, class Near = exact::BoxesOverlap>
    bool any_leaves(const Test& test, Near near = {}) {
        return any_leaves(first_.root(), second_.root(), test, near);
    }

private:
    template <class Test, class Near>
    bool any_leaves(const Node& a, const Node& b, const Test& test, Near near) {
        exact::count(&exact::Counts::boxes);
        if (!may_be_near(a.box, b.box, near)) return false;
        if (turned_first_.are_due() && turned_gap(a, b) > near.distance) return false;
        if (a.is_leaf() && b.is_leaf()) return test(a, b);
        if (splits_first(a, b))
            return any_leaves(first_.left(a), b, test, near) || any_leaves(first_.right(a), b, test, near);
        return any_leaves(a, second_.left(b), test, near) || any_leaves(a, second_.right(b), test, near);
    }

    /// Looks for a gap along the axes of each.
    template <class Near>
    GRAZE_FLATTEN bool may_be_near(const Box& a, const Box& b, Near near) const {
        return near(a, exact::grown(to_first_.carry(b), slack_)) &&
               near(b, exact::grown(to_second_.carry(a), slack_));
    }

    GRAZE_NOINLINE double turned_gap(const Node& a, const Node& b) {
        return least_gap(turned_first_.of(a, 1), turned_second_.of(b, 1).carried(to_first_), shift_slack_);
    }

    const BoxTree& first_;
    const BoxTree& second_;
    TurnedBoxes<Owner> turned_first_;
    TurnedBoxes<Owner> turned_second_;
    exact::ApproxPose to_first_;
    exact::ApproxPose to_second_;
    double slack_;
    double shift_slack_;
};

}  // namespace graze::shape
