#include "oracle/engines/peers/edge_tree.hpp"

#include <algorithm>

#include "core/src/base/overloaded.hpp"

namespace graze::peers {
namespace {

constexpr double share_of_margin = 1e-12;
constexpr double least_margin = 1e-150;

/// With the margin. `toward` need not have a length.
OrientedBox box_along(Point toward, std::span<const Point> points) {
    const double length = std::sqrt(toward.x * toward.x + toward.y * toward.y);
    const RoundedTransform turn = length > least_margin
                                      ? RoundedTransform{{}, toward.x / length, toward.y / length}
                                      : RoundedTransform{};
    const RoundedTransform back{{}, turn.cos, -turn.sin};
    Point low = back.turned(points.front());
    Point high = low;
    for (const Point point : points) {
        const Point at = back.turned(point);
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    const double margin = 2 * share_of_margin * std::max({-low.x, -low.y, high.x, high.y}) + least_margin;
    return {turn.turned({(low.x + high.x) / 2, (low.y + high.y) / 2}),
            {turn.cos, turn.sin},
            {(high.x - low.x) / 2 + margin, (high.y - low.y) / 2 + margin}};
}

/// A smooth run lies along its chord, and a jagged one along its edges.
OrientedBox box_of_run(std::span<const Point> points) {
    const auto step = [](Point from, Point to) { return Point{to.x - from.x, to.y - from.y}; };
    const std::size_t middle = (points.size() - 1) / 2;
    const OrientedBox by_chord = box_along(step(points.front(), points.back()), points);
    const OrientedBox by_edge = box_along(step(points[middle], points[middle + 1]), points);
    return by_chord.half.x * by_chord.half.y < by_edge.half.x * by_edge.half.y &&
                   points.front() != points.back()
               ? by_chord
               : by_edge;
}

}  // namespace

class EdgeTree::Builder {
public:
    std::optional<EdgeTree> build(const Geometry& geometry) {
        tree_.nodes_.emplace_back();
        if (!add(geometry, {}) || figures_.empty()) return std::nullopt;
        const Node root = group(figures_, Kind::members);
        tree_.nodes_.front() = root;
        double square = 0;
        for (const Point point : tree_.points_) square = std::max(square, squared_gap({point}, root.box));
        const Point center = root.box.center;
        tree_.radius_ = std::sqrt(square) * (1 + share_of_margin) +
                        share_of_margin * (std::abs(center.x) + std::abs(center.y)) + least_margin;
        return std::move(tree_);
    }

private:
    bool add(const Geometry& geometry, const RoundedTransform& transform) {
        const Overloaded add_kind{
            [&](const Point& point) {
                return add_chain({{point, point}}, transform);
            },
            [&](const Segment& segment) {
                return add_chain({{segment.a, segment.b}}, transform);
            },
            [&](const Chain& chain) { return add_chain(chain.points, transform); },
            [&](const Polygon& polygon) { return add_polygon(polygon, transform); },
            [&](const Collection& collection) {
                return std::ranges::all_of(collection.members, [&](const Placed& member) {
                    return add(member.geometry, transform.after(RoundedTransform::of(member.pose)));
                });
            },
            [](const auto& /*curved*/) { return false; },
        };
        return std::visit(add_kind, geometry);
    }

    bool add_chain(std::span<const Point> points, const RoundedTransform& transform) {
        if (!points.empty()) figures_.push_back(path(points, transform, false));
        return true;
    }

    bool add_polygon(const Polygon& polygon, const RoundedTransform& transform) {
        std::vector<Node> rings;
        for (const Ring& ring : polygon.rings) {
            if (!ring.empty()) rings.push_back(path(ring, transform, true));
        }
        if (!rings.empty()) figures_.push_back(group(rings, Kind::rings));
        return !polygon.open;
    }

    Node path(std::span<const Point> points, const RoundedTransform& transform, bool is_ring) {
        std::vector<Point>& all = tree_.points_;
        const std::size_t first = all.size();
        for (const Point point : points) all.push_back(transform(point));
        if (points.size() == 1 || (is_ring && points.front() != points.back()))
            all.push_back(transform(points.front()));
        ++tree_.paths_;
        return run(first, all.size() - 1, is_ring);
    }

    Node run(std::uint32_t first, std::uint32_t last, bool is_filled) {
        Node node{.first = first, .last = last, .is_filled = is_filled};
        node.box = box_of_run(tree_.points(node));
        if (last - first <= most_edges_in_a_leaf) return node;
        const std::uint32_t middle = first + (last - first) / 2;
        const Node left = run(first, middle, is_filled);
        node.children = keep(left, run(middle, last, is_filled));
        return node;
    }

    /// Halves them by their centres, across the longer side of their box.
    Node group(std::span<Node> nodes, Kind kind) {
        if (nodes.size() == 1) return nodes.front();
        Node node{.box = box_round(nodes), .kind = kind};
        const std::size_t middle = nodes.size() / 2;
        const auto place = node.box.half.x > node.box.half.y ? &Point::x : &Point::y;
        std::ranges::nth_element(nodes, nodes.begin() + middle, {},
                                 [&](const Node& one) { return one.box.center.*place; });
        const Node left = group(nodes.first(middle), kind);
        node.children = keep(left, group(nodes.subspan(middle), kind));
        return node;
    }

    static OrientedBox box_round(std::span<const Node> nodes) {
        std::vector<Point> corners;
        for (const Node& node : nodes) {
            const auto [center, axis, half] = node.box;
            const Point reach{std::abs(axis.x) * half.x + std::abs(axis.y) * half.y,
                              std::abs(axis.y) * half.x + std::abs(axis.x) * half.y};
            corners.push_back({center.x - reach.x, center.y - reach.y});
            corners.push_back({center.x + reach.x, center.y + reach.y});
        }
        return box_along({1, 0}, corners);
    }

    std::uint32_t keep(const Node& first, const Node& second) {
        tree_.nodes_.insert(tree_.nodes_.end(), {first, second});
        return tree_.nodes_.size() - 2;
    }

    EdgeTree tree_;
    std::vector<Node> figures_;
};

std::optional<EdgeTree> EdgeTree::of(const Geometry& geometry) { return Builder().build(geometry); }

}  // namespace graze::peers
