// Boxes around runs of an outline's edges. They point into the outline, whose numbers are large to copy.
#pragma once

#include <deque>

#include "core/tools/draw/outline.hpp"

namespace graze::draw {

/// Every vertex starts one edge. That of a contour's last vertex has no length.
template <class Number>
struct Edge {
    const Vertex<Number>* start;
    const Vertex<Number>* end;
    const Rim<Number>* rim;  ///< Null if straight.
    const Outline<Number>* owner;
};

template <class Number>
class EdgeTree {
public:
    struct Node {
        const Edge<Number>* edges;
        std::size_t count;
        const Number *min_x, *min_y, *max_x, *max_y;
        const Node *left = nullptr, *right = nullptr;
    };

    explicit EdgeTree(const Outline<Number>& outline) {
        for (const Part<Number>& part : outline.parts) {
            if (part.role == PartRole::core) continue;
            for (const Contour<Number>& contour : part.contours) add_edges(contour, outline);
        }
        if (!edges_.empty()) build(edges_.data(), edges_.size());
    }

    EdgeTree(const EdgeTree&) = delete;
    EdgeTree& operator=(const EdgeTree&) = delete;

    /// Null for an empty outline.
    const Node* root() const { return nodes_.empty() ? nullptr : &nodes_.back(); }

private:
    void add_edges(const Contour<Number>& contour, const Outline<Number>& owner) {
        for (std::size_t i = 0; i + 1 < contour.size(); ++i) {
            if (!contour[i].is_inner)
                edges_.push_back({&contour[i], &contour[i + 1], contour[i].rim.get(), &owner});
        }
        if (contour.back().is_corner) edges_.push_back({&contour.back(), &contour.back(), nullptr, &owner});
    }

    const Node& build(const Edge<Number>* edges, std::size_t count) {
        const auto around = [](const Vec<Number>& p) { return Node{nullptr, 0, &p.x, &p.y, &p.x, &p.y}; };
        if (count == 1)
            return nodes_.emplace_back(joined(edges, 1, around(edges->start->at), around(edges->end->at)));
        const Node& left = build(edges, count / 2);
        const Node& right = build(edges + count / 2, count - count / 2);
        Node& parent = nodes_.emplace_back(joined(edges, count, left, right));
        parent.left = &left;
        parent.right = &right;
        return parent;
    }

    static Node joined(const Edge<Number>* edges, std::size_t count, const Node& a, const Node& b) {
        return {edges,
                count,
                &std::min(*a.min_x, *b.min_x),
                &std::min(*a.min_y, *b.min_y),
                &std::max(*a.max_x, *b.max_x),
                &std::max(*a.max_y, *b.max_y)};
    }

    std::vector<Edge<Number>> edges_;
    std::deque<Node> nodes_;
};

}  // namespace graze::draw
