// Pair tests on edge trees, each decided by a library's own orientation predicate.
#pragma once

#include <algorithm>
#include <array>

#include "oracle/engines/peers/edge_tree.hpp"

namespace graze::peers {

/// `side(a, b, c)` is 1 if c is to the left of the line from a to b, −1 if to the right, and 0 if on it.
template <int (*side)(Point, Point, Point)>
class TreeTests {
public:
    static bool hits(Point point, const EdgeTree& tree) {
        return locate(point, tree, tree.root()) != Location::outside;
    }

    static bool hits(const Segment& segment, const EdgeTree& tree) {
        const auto crosses = [&](std::span<const Point> run) { return meets(segment, run); };
        return hits(segment.a, tree) || tree.any_run_near(segment, crosses, tree.root());
    }

    /// `reaches(edge)` says whether an edge meets the disc.
    static bool hits(const Circle& disc, const EdgeTree& tree, const auto& reaches) {
        const auto is_reached = [&](std::span<const Point> run) { return any_edge(run, reaches); };
        return hits(disc.center, tree) || tree.any_run_near(disc, is_reached, tree.root());
    }

    /// `transform` carries `a` into the frame of `b`. Only the leaves that come near `b` are carried.
    static bool hits(const EdgeTree& a, const RoundedTransform& transform, const EdgeTree& b) {
        const auto cross = [&](const Node& of_a, const Node& of_b) {
            std::array<Point, EdgeTree::most_edges_in_a_leaf + 1> carried;
            const auto end = std::ranges::transform(a.points(of_a), carried.begin(), transform).out;
            return any_edge({carried.begin(), end}, [&](const Segment& edge) {
                return of_b.box.meets(edge) && meets(edge, b.points(of_b));
            });
        };
        const auto one_starts_inside = [&] {
            return starts_in(a, transform, b) || starts_in(b, RoundedTransform{}.seen_from(transform), a);
        };
        if (!a.is_near(transform, b)) return false;
        // In a large shape, a crossing is found sooner than a point is located.
        constexpr std::size_t few_edges = 64;
        if (a.edges() + b.edges() <= few_edges)
            return one_starts_inside() || a.any_near_runs(transform, b, cross);
        return a.any_near_runs(transform, b, cross) || one_starts_inside();
    }

private:
    using Node = EdgeTree::Node;

    enum class Location { outside, inside, boundary };

    static bool starts_in(const EdgeTree& a, const RoundedTransform& transform, const EdgeTree& b) {
        return a.any_start_near(
            transform, b.root().box, [&](Point start) { return hits(transform(start), b); }, a.root());
    }

    static bool any_edge(std::span<const Point> run, const auto& test) {
        for (std::size_t i = 1; i < run.size(); ++i) {
            if (test(Segment{run[i - 1], run[i]})) return true;
        }
        return false;
    }

    /// Its box then decides, which spares a predicate its slow path for a zero.
    static bool is_its_own_box(const Segment& edge) { return edge.a.x == edge.b.x || edge.a.y == edge.b.y; }

    static bool meets(const Segment& edge, std::span<const Point> run) {
        const auto gap = [](double a, double b, double c, double d) {
            return std::max(std::min(a, b) - std::max(c, d), std::min(c, d) - std::max(a, b));
        };
        return any_edge(run, [&](const Segment& other) {
            if (std::max(gap(edge.a.x, edge.b.x, other.a.x, other.b.x),
                         gap(edge.a.y, edge.b.y, other.a.y, other.b.y)) > 0)
                return false;
            if (is_its_own_box(edge) && is_its_own_box(other)) return true;
            return side(edge.a, edge.b, other.a) * side(edge.a, edge.b, other.b) <= 0 &&
                   side(other.a, other.b, edge.a) * side(other.a, other.b, edge.b) <= 0;
        });
    }

    /// Inside, if the ray from the point to the east crosses the edge.
    static Location against(Point point, Point a, Point b) {
        if (std::max({std::min(a.y, b.y) - point.y, point.y - std::max(a.y, b.y),
                      point.x - std::max(a.x, b.x)}) > 0)
            return Location::outside;
        const bool straddles = (a.y > point.y) != (b.y > point.y);
        if (point.x < std::min(a.x, b.x)) return straddles ? Location::inside : Location::outside;
        const int left = is_its_own_box({a, b}) ? 0 : side(a, b, point);
        if (left == 0) return Location::boundary;
        return straddles && (left > 0) == (b.y > a.y) ? Location::inside : Location::outside;
    }

    static Location even_odd(Location first, Location second) {
        if (std::max(first, second) == Location::boundary) return Location::boundary;
        return first == second ? Location::outside : Location::inside;
    }

    static Location along(Point point, std::span<const Point> run) {
        Location place = Location::outside;
        for (std::size_t i = 1; i < run.size(); ++i)
            place = even_odd(place, against(point, run[i - 1], run[i]));
        return place;
    }

    /// From outside its box, a ray crosses a run as often as its chord, give or take an even number. So only
    /// the boxes that hold the point are opened.
    static Location locate(Point point, const EdgeTree& tree, const Node& node) {
        if (!node.box.holds(point)) {
            if (!node.is_filled) return Location::outside;
            return against(point, tree.points(node).front(), tree.points(node).back());
        }
        if (node.is_leaf()) {
            const Location place = along(point, tree.points(node));
            return node.is_filled || place == Location::boundary ? place : Location::outside;
        }
        const Location first = locate(point, tree, tree.child(node, false));
        const Location second = locate(point, tree, tree.child(node, true));
        return node.kind == EdgeTree::Kind::members ? std::max(first, second) : even_odd(first, second);
    }
};

/// `transform` carries `a` into the frame of `b`.
bool cgal_trees_hit(const EdgeTree& a, const RoundedTransform& transform, const EdgeTree& b);

}  // namespace graze::peers
