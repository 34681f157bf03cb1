// Walks box trees towards the nearest leaves, nearer branch first.
//
// A branch is dropped only if none of its pieces could give a smaller *rounded* gap than the best so far. The
// result is thus the least over all pairs of pieces, to the bit, however the trees were built.
#pragma once

#include <limits>

#include "core/src/base/counts.hpp"
#include "core/src/query/distance/gap_frame.hpp"

namespace graze::gap {

using Node = shape::BoxTree::Node;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// What a lower bound must not exceed for its branch to be entered, in shrunk units.
class Cutoff {
public:
    /// Without `culls`, every branch is entered.
    explicit Cutoff(bool culls) : slack_(culls ? rounding : infinity) {}

    void lower_to(double gap) { best_ = std::min(best_, gap); }
    bool admits(double bound) const { return bound <= best_ + slack_; }

    /// Calls `enter` with each of two branches that is still admitted when its turn comes.
    template <class Branch, class Bound, class Enter>
    void nearer_first(const Branch& one, const Branch& other, const Bound& bound, const Enter& enter) const {
        shape::best_first(
            one, other, bound, [&](double least) { return admits(least); }, enter);
    }

private:
    /// 2048u, for an extent below 2. A carried box is off by less than 300u of the extent (approx_pose.hpp).
    /// Each of two carried points is off by less than 48u, and a bound or a gap adds fewer than 32 roundings.
    static constexpr double rounding = 0x1p-42;

    double slack_;
    double best_ = infinity;
};

inline double gap_between_boxes(const Box& a, const Box& b) {
    return length({std::max({0.0, a.min.x - b.max.x, b.min.x - a.max.x}),
                   std::max({0.0, a.min.y - b.max.y, b.min.y - a.max.y})});
}

/// Looks for a gap along the box's axes, and across the piece.
inline double least_gap(const SegmentPiece& segment, const Box& box) {
    const double by_boxes = gap_between_boxes(exact::box_around(point(segment.a), point(segment.b)), box);
    const Vec edge = segment.b - segment.a;
    if (squared_length(edge) < negligible_square) return by_boxes;
    const double thickness = dot(exact::half_of(box), {std::abs(edge.y), std::abs(edge.x)});
    return std::max(by_boxes,
                    (std::abs(cross(edge, exact::middle_of(box) - segment.a)) - thickness) / length(edge));
}

/// By the disc around the box, which also serves inside the curve's circle.
inline double least_gap(const ArcPiece& arc, const Box& box) {
    return std::sqrt(squared_gap(exact::middle_of(box), arc)) - length(exact::half_of(box));
}

/// Calls `visit` with the leaves below `top` that may be nearest to a piece, given in the tree's shrunk
/// coordinates.
template <class Piece, class Visit>
void visit_near_leaves(const shape::BoxTree& tree, const Node& top, const Piece& piece, Scale scale,
                       const Cutoff& cutoff, const Visit& visit) {
    const auto bound = [&](const Node& node) {
        exact::count(&exact::Counts::boxes);
        return least_gap(piece, scale.shrunk(node.box));
    };
    const auto enter = [&](const auto& self, const Node& node) -> void {
        if (node.is_leaf()) return visit(node);
        cutoff.nearer_first(tree.left(node), tree.right(node), bound,
                            [&](const Node& child) { self(self, child); });
    };
    if (cutoff.admits(bound(top))) enter(enter, top);
}

/// Two trees, each in its own coordinates, to be walked together.
class NearLeaves {
public:
    /// `second_in_first` is between shrunk coordinates.
    NearLeaves(const shape::BoxTree& first, const shape::BoxTree& second,
               const exact::ApproxPose& second_in_first, Scale scale, const Cutoff& cutoff)
        : first_(first),
          second_(second),
          to_first_(second_in_first),
          to_second_(inverse(second_in_first)),
          scale_(scale),
          cutoff_(cutoff) {}

    /// Calls `visit` with two leaves, one of each tree, wherever they may be the nearest.
    template <class Visit>
    void for_each(const Visit& visit) const {
        enter(first_.root(), second_.root(), visit);
    }

private:
    template <class Visit>
    void enter(const Node& a, const Node& b, const Visit& visit) const {
        if (a.is_leaf() && b.is_leaf()) return visit(a, b);
        if (shape::splits_first(a, b)) {
            cutoff_.nearer_first(
                first_.left(a), first_.right(a), [&](const Node& child) { return bound(child, b); },
                [&](const Node& child) { enter(child, b, visit); });
        } else {
            cutoff_.nearer_first(
                second_.left(b), second_.right(b), [&](const Node& child) { return bound(a, child); },
                [&](const Node& child) { enter(a, child, visit); });
        }
    }

    double bound(const Node& a, const Node& b) const {
        exact::count(&exact::Counts::boxes);
        const Box first = scale_.shrunk(a.box);
        const Box second = scale_.shrunk(b.box);
        return std::max(gap_between_boxes(first, to_first_.carry(second)),
                        gap_between_boxes(to_second_.carry(first), second));
    }

    const shape::BoxTree& first_;
    const shape::BoxTree& second_;
    exact::ApproxPose to_first_;
    exact::ApproxPose to_second_;
    Scale scale_;
    const Cutoff& cutoff_;
};

}  // namespace graze::gap
