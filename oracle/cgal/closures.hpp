// Whether two figures meet when their open pieces are put back.
//
// They do exactly when their boundaries meet or one holds an anchor of the other: a ring, chain or round
// figure that keeps clear of the other's boundary is wholly inside it or wholly outside. Where two boundaries
// run along one line or circle, an end of one lies on the other, and that end is a crossing or an anchor.
#pragma once

#include <algorithm>

#include "oracle/cgal/crossings.hpp"
#include "oracle/cgal/locate.hpp"

namespace graze::oracle::by_cgal {

inline bool holds_an_anchor(const Figure& holder, const Figure& other) {
    return std::ranges::any_of(other.anchors,
                               [&](const Spot& anchor) { return closure_holds(holder, anchor); });
}

/// The edges of a round figure run beyond it, so a point on them need not be on the figure.
inline bool is_on_boundary(const Figure& figure, const Spot& spot_on_edge) {
    return !figure.round || closure_holds(figure, spot_on_edge);
}

inline bool touches_boundary(const Figure& owner, const Edge& edge, const Figure& other) {
    if (!owner.round && !other.round) {
        return std::ranges::any_of(other.index.near(edge.bounds), [&](std::size_t number) {
            return segments_meet(edge, other.edges[number]);
        });
    }
    return std::ranges::any_of(crossings(edge, other), [&](const Spot& spot) {
        return is_on_boundary(other, spot) && is_on_boundary(owner, spot);
    });
}

inline bool boundaries_meet(const Figure& a, const Figure& b) {
    if (a.edges.size() > b.edges.size()) return boundaries_meet(b, a);
    return std::ranges::any_of(a.index.near(b.bounds),
                               [&](std::size_t number) { return touches_boundary(a, a.edges[number], b); });
}

inline bool closures_meet(const Figure& a, const Figure& b) {
    return holds_an_anchor(a, b) || holds_an_anchor(b, a) || boundaries_meet(a, b);
}

}  // namespace graze::oracle::by_cgal
