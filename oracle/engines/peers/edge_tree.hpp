// A kept index of a straight shape's edges, in the shape's own frame, for the peers that have none of their
// own. It is a strip tree: each node is a run of edges, in a box that is turned to fit it.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <graze/geometry.hpp>

#include "oracle/engines/peers/rounded_transform.hpp"

namespace graze::peers {

struct OrientedBox {
    Point center;
    Point axis{1, 0};
    Point half;  ///< Along the axis, and across it.

    /// As seen from the centre, along the axis and across it.
    Point local(Point point) const {
        return RoundedTransform{{}, axis.x, -axis.y}.turned({point.x - center.x, point.y - center.y});
    }

    OrientedBox carried(const RoundedTransform& transform) const {
        return {transform(center), transform.turned(axis), half};
    }

    bool holds(Point point) const {
        const Point at = local(point);
        return std::max(std::abs(at.x) - half.x, std::abs(at.y) - half.y) <= 0;
    }

    bool meets(const Circle& disc) const {
        const Point at = local(disc.center);
        const Point gap{std::max(0.0, std::abs(at.x) - half.x), std::max(0.0, std::abs(at.y) - half.y)};
        return gap.x * gap.x + gap.y * gap.y <= disc.radius * disc.radius;
    }

    bool meets(const Segment& segment) const {
        const Point a = local(segment.a);
        const Point b = local(segment.b);
        const Point middle{(a.x + b.x) / 2, (a.y + b.y) / 2};
        const Point arm{std::abs(b.x - middle.x), std::abs(b.y - middle.y)};
        const double across = std::abs(middle.x * (b.y - middle.y) - middle.y * (b.x - middle.x));
        return std::max({std::abs(middle.x) - half.x - arm.x, std::abs(middle.y) - half.y - arm.y,
                         across - half.x * arm.y - half.y * arm.x}) <= 0;
    }

    bool meets(const OrientedBox& other) const { return gap_to(other) <= 0; }

    /// The widest along any of their four axes. It is negative where they overlap.
    double gap_to(const OrientedBox& other) const {
        const double cos = std::abs(axis.x * other.axis.x + axis.y * other.axis.y);
        const double sin = std::abs(axis.x * other.axis.y - axis.y * other.axis.x);
        const auto gap = [&](const OrientedBox& a, const OrientedBox& b) {
            const Point at = a.local(b.center);
            return std::max(std::abs(at.x) - a.half.x - cos * b.half.x - sin * b.half.y,
                            std::abs(at.y) - a.half.y - sin * b.half.x - cos * b.half.y);
        };
        return std::max(gap(*this, other), gap(other, *this));
    }
};

/// Every box is wider than its points by 1e-12 of their largest coordinate, and by 1e-150. Fitting a box,
/// carrying it by `RoundedTransform::seen_from` and comparing it round a few dozen times, each by 1.2e-16 of
/// numbers that are at most a few times those coordinates wherever two boxes are near. So `any_near_runs`
/// drops no two edges that meet under the exact poses, unless a collection has posed members.
class EdgeTree {
public:
    static constexpr std::size_t most_edges_in_a_leaf = 4;

    enum class Kind : std::uint8_t {
        run,      ///< Of the points from `first` to `last`. A lone point is an edge of no length.
        rings,    ///< Of one polygon.
        members,  ///< Of a union.
    };

    struct Node {
        OrientedBox box;
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        std::uint32_t children = 0;  ///< The first of two that are side by side, or 0.
        Kind kind = Kind::run;
        bool is_filled = false;  ///< Of a run: it is part of a ring.

        bool is_leaf() const { return children == 0; }
    };

    /// Nothing if the shape is empty, or if any of it is curved or open.
    static std::optional<EdgeTree> of(const Geometry& geometry);

    const Node& root() const { return nodes_.front(); }
    const Node& child(const Node& node, bool second) const {
        return nodes_[node.children + (second ? 1 : 0)];
    }
    std::size_t edges() const { return points_.size() - paths_; }

    std::span<const Point> points(const Node& run) const {
        return std::span(points_).subspan(run.first, run.last - run.first + 1);
    }

    /// Whether `test(points)` holds for a leaf whose box meets the segment or disc.
    template <class Figure, class Test>
    bool any_run_near(const Figure& figure, const Test& test, const Node& node) const {
        if (!node.box.meets(figure)) return false;
        if (node.is_leaf()) return test(points(node));
        return any_run_near(figure, test, child(node, false)) ||
               any_run_near(figure, test, child(node, true));
    }

    /// Whether `test(point)` holds for the first point of a ring or chain that `transform` brings near `box`.
    template <class Test>
    bool any_start_near(const RoundedTransform& transform, const OrientedBox& box, const Test& test,
                        const Node& node) const {
        if (node.kind == Kind::run) return test(points_[node.first]);
        return node.box.carried(transform).meets(box) &&
               (any_start_near(transform, box, test, child(node, false)) ||
                any_start_near(transform, box, test, child(node, true)));
    }

    /// False only if the two are apart once `transform` has carried this one.
    bool is_near(const RoundedTransform& transform, const EdgeTree& other) const {
        const OrientedBox box = root().box.carried(transform);
        const double reach = radius_ + other.radius_;
        return squared_gap(box, other.root().box) <= reach * reach && box.meets(other.root().box);
    }

    /// Whether `test(leaf, other leaf)` holds for two whose boxes meet once `transform` has carried this
    /// tree.
    template <class Test>
    bool any_near_runs(const RoundedTransform& transform, const EdgeTree& other, const Test& test) const {
        const OrientedBox box = root().box.carried(transform);
        return box.meets(other.root().box) &&
               Descent<Test>{*this, other, transform, test}(root(), box, other.root());
    }

private:
    class Builder;

    static double squared_gap(const OrientedBox& a, const OrientedBox& b) {
        const Point step{a.center.x - b.center.x, a.center.y - b.center.y};
        return step.x * step.x + step.y * step.y;
    }

    /// Splits the larger of two nodes that meet, and tries first the child that overlaps more.
    template <class Test>
    struct Descent {
        const EdgeTree& carried;
        const EdgeTree& still;
        const RoundedTransform& transform;
        const Test& test;

        bool operator()(const Node& a, const OrientedBox& box, const Node& b) const {
            if (a.is_leaf() && b.is_leaf()) return test(a, b);
            if (a.is_leaf() || (!b.is_leaf() && box.half.x + box.half.y < b.box.half.x + b.box.half.y)) {
                return any_child(box.gap_to(still.child(b, false).box), box.gap_to(still.child(b, true).box),
                                 [&](bool second) { return (*this)(a, box, still.child(b, second)); });
            }
            const OrientedBox left = carried.child(a, false).box.carried(transform);
            const OrientedBox right = carried.child(a, true).box.carried(transform);
            return any_child(left.gap_to(b.box), right.gap_to(b.box), [&](bool second) {
                return (*this)(carried.child(a, second), second ? right : left, b);
            });
        }

        static bool any_child(double first_gap, double second_gap, const auto& descend) {
            const bool second = second_gap < first_gap;
            return std::min(first_gap, second_gap) <= 0 &&
                   (descend(second) || (std::max(first_gap, second_gap) <= 0 && descend(!second)));
        }
    };

    std::vector<Point> points_;
    std::vector<Node> nodes_;
    std::size_t paths_ = 0;
    double radius_ = 0;  ///< Of a disc that holds the shape, about the centre of the root's box.
};

}  // namespace graze::peers
