// Where two outlines come nearest to a change of contact.
//
// As shapes move, their contact changes only when a corner passes over an edge or two edges become tangent.
// So the candidates are each corner, and each point of an arc that faces an edge squarely, with the nearest
// point of the other outline. For outlines that are apart the best candidate is their gap. For those that
// cross it is the shallowest tip or bulge, however widely they overlap elsewhere.
//
// graze::separation and graze::penetration cannot serve. Their points are doubles, good to 1e-12 and 1e-9 of
// the shapes' size, while the cases most worth magnifying miss by a last digit or far less. A drawing of a
// wrong answer should also not rest on the code that gave it.
#pragma once

#include "core/tools/draw/edge_tree.hpp"

namespace graze::draw {

template <class Number>
struct ClosestApproach {
    Vec<Number> on_one;
    Vec<Number> on_other;
    Number square;  ///< Of their distance.
    const Outline<Number>* other;
};

template <class Number>
class ApproachSearch {
public:
    /// Stops at a distance of `resolution` or less.
    ApproachSearch(const Outline<Number>& a, const Outline<Number>& b, const Number& resolution)
        : enough_(resolution * resolution) {
        const EdgeTree<Number> first(a);
        const EdgeTree<Number> second(b);
        if (first.root() && second.root()) search(*first.root(), *second.root(), 0);
    }

    /// Nothing if an outline is empty.
    const std::optional<ClosestApproach<Number>>& best() const { return best_; }
    bool touches() const { return best_ && best_->square <= enough_; }
    /// Tangles of long edges defeat the boxes, and then a nearer candidate may have been left untried.
    bool was_cut_short() const { return steps_left_ < 0; }

private:
    using V = Vec<Number>;
    using Node = typename EdgeTree<Number>::Node;

    void search(const Node& a, const Node& b, const Number& square_gap) {
        if (best_ && (touches() || square_gap >= best_->square || --steps_left_ < 0)) return;
        if (a.count == 1 && b.count == 1) return try_edges(*a.edges, *b.edges);
        if (a.count < b.count) return search(b, a, square_gap);
        const Number left = square_gap_between(*a.left, b);
        const Number right = square_gap_between(*a.right, b);
        search(left <= right ? *a.left : *a.right, b, std::min(left, right));
        search(left <= right ? *a.right : *a.left, b, std::max(left, right));
    }

    static Number square_gap_between(const Node& a, const Node& b) {
        const V apart{std::max<Number>({0, *a.min_x - *b.max_x, *b.min_x - *a.max_x}),
                      std::max<Number>({0, *a.min_y - *b.max_y, *b.min_y - *a.max_y})};
        return dot(apart, apart);
    }

    void try_edges(const Edge<Number>& a, const Edge<Number>& b) {
        if (a.start->is_corner && b.start->is_corner) offer(a.start->at, b.start->at, b);
        try_points_of(a, b);
        try_points_of(b, a);
    }

    void try_points_of(const Edge<Number>& edge, const Edge<Number>& other) {
        if (edge.start->is_corner) try_point(edge.start->at, other);
        if (!edge.rim) return;
        const V along = other.end->at - other.start->at;
        const V facing = other.rim ? other.rim->center - edge.rim->center : V{-along.y, along.x};
        if (facing == V{} && !other.rim) return;
        for (const V& direction : {facing, V{} - facing}) {
            if (const std::optional<V> point = on_arc(edge, direction)) try_point(*point, other);
        }
    }

    void try_point(const V& point, const Edge<Number>& edge) {
        if (!edge.rim) return offer(point, nearest_on_segment(edge, point), edge);
        if (const std::optional<V> foot = on_arc(edge, point - edge.rim->center)) offer(point, *foot, edge);
    }

    static V nearest_on_segment(const Edge<Number>& edge, const V& point) {
        const V along = edge.end->at - edge.start->at;
        const Number ahead = dot(point - edge.start->at, along);
        if (ahead <= 0) return edge.start->at;
        const Number length = dot(along, along);
        return ahead >= length ? edge.end->at : edge.start->at + along * (ahead / length);
    }

    /// The arc's point in that direction from its centre. From the centre itself, all are equally good.
    static std::optional<V> on_arc(const Edge<Number>& arc, const V& direction) {
        if (direction == V{}) return arc.start->at;
        V from = arc.start->at - arc.rim->center;
        V to = arc.end->at - arc.rim->center;
        if (cross(from, to) < 0) std::swap(from, to);
        if (cross(from, direction) < 0 || cross(to, direction) > 0 || dot(from + to, direction) < 0)
            return {};
        return arc.rim->center + with_length(direction, arc.rim->radius);
    }

    void offer(const V& one, const V& other, const Edge<Number>& of_other) {
        const Number square = dot(one - other, one - other);
        if (!best_ || square < best_->square) best_ = {one, other, square, of_other.owner};
    }

    Number enough_;
    std::optional<ClosestApproach<Number>> best_;
    int steps_left_ = 300'000;
};

}  // namespace graze::draw
