#pragma once

#include "core/src/query/sweep/motion_coordinates.hpp"
#include "core/src/shape/box_tree.hpp"

namespace graze::sweep {

/// Walks two trees together, to the pairs of leaves that may meet by a cutoff, the earlier first. A branch
/// carries its span down with it, since that is costly to work out.
class TreeWalk {
public:
    using Node = shape::BoxTree::Node;

    struct PosedTree {
        const shape::BoxTree* tree;  ///< May be null for a lone leaf.
        const exact::ApproxPose& pose;
        double extent;      ///< At least the lengths of the shifts in that pose and the offset, added up.
        double offset = 0;  ///< How far the side reaches beyond its boxes and capsules.
    };

    struct Branch {
        const Node* node;
        Span span;
    };

    using Branches = std::array<Branch, 2>;

    /// The cutoff may fall during the walk. Without `culls`, only one below zero stops it.
    TreeWalk(const MotionCoordinates& coordinates, PosedTree a, PosedTree b, bool culls, const double& cutoff)
        : coordinates_(coordinates), sides_{a, b}, culls_(culls), cutoff_(cutoff) {}

    Span span(unsigned side, const BoundingCapsule& local) const {
        return coordinates_.span(placed(side, local));
    }
    Span span(unsigned side, const BoundingCapsule& local, const Span& other) const {
        return coordinates_.span(placed(side, local), other);
    }

    bool may_meet(const Span& a, const Span& b) const { return earliest(a, b) <= cutoff_; }

    /// Whether something on one side may meet something on the other.
    bool may_meet(unsigned side, const Span& own, const Span& other) const {
        return side == 0 ? may_meet(own, other) : may_meet(other, own);
    }

    /// `refined` may know a later share of the motion than their spans do, before which two branches do not
    /// meet.
    template <class Refined, class Visit>
    void for_each_leaf_pair(const Branches& roots, const Refined& refined, const Visit& visit) const {
        if (earliest(roots, refined) <= cutoff_) descend(roots, refined, visit);
    }

private:
    /// Its slack goes by its own extent, so a distant corner does not blur the rest of its shape.
    BoundingCapsule placed(unsigned side, const BoundingCapsule& local) const {
        exact::count(&exact::Counts::boxes);
        const PosedTree& own = sides_[side];
        return local.carried(own.pose, coordinates_.slack(own.extent + local.extent()) + own.offset);
    }

    double earliest(const Span& a, const Span& b) const { return culls_ ? coordinates_.earliest(a, b) : 0; }

    template <class Refined>
    double earliest(const Branches& pair, const Refined& refined) const {
        const double share = earliest(pair[0].span, pair[1].span);
        return culls_ && share <= cutoff_ ? std::max(share, refined(pair)) : share;
    }

    template <class Refined, class Visit>
    void descend(const Branches& pair, const Refined& refined, const Visit& visit) const {
        const Node& a = *pair[0].node;
        const Node& b = *pair[1].node;
        if (a.is_leaf() && b.is_leaf()) return visit(pair);
        const unsigned side = shape::splits_first(a, b) ? 0 : 1;
        const auto with = [&](const Node& child) {
            Branches next = pair;
            next[side] = {&child, span(side, BoundingCapsule::around(child.box), pair[1 - side].span)};
            return next;
        };
        const shape::BoxTree& tree = *sides_[side].tree;
        const std::array children{with(tree.left(*pair[side].node)), with(tree.right(*pair[side].node))};
        shape::best_first(
            children[0], children[1], [&](const Branches& next) { return earliest(next, refined); },
            [&](double time) { return time <= cutoff_; },
            [&](const Branches& next) { descend(next, refined, visit); });
    }

    const MotionCoordinates& coordinates_;
    std::array<PosedTree, 2> sides_;
    bool culls_;
    const double& cutoff_;
};

}  // namespace graze::sweep
