// Whether two figures meet when their open pieces are put back.
//
// They do exactly when their boundaries meet or one holds an anchor of the other: a ring, chain or circular
// figure that keeps clear of the other's boundary is wholly inside it or wholly outside. Where two boundaries
// run along one line or circle, an end of one lies on the other, and that end is a crossing or an anchor.
#pragma once

#include <algorithm>

#include "oracle/cgal/crossings.hpp"
#include "oracle/cgal/locate.hpp"

namespace graze::oracle::by_cgal {

inline bool holds_an_anchor(const Figure& holder, const Figure& other) {
    return std::ranges::any_of(other.anchors,
                               [&](const Xy& anchor) { return closure_holds(holder, anchor); });
}

/// The edges of a circular figure run beyond it: its circle in angle, and its spokes in distance.
inline bool is_on_boundary(const Figure& figure, const Edge& edge, const Xy& point_on_edge) {
    if (!figure.circular) return true;
    const CircularFigure& circular = *figure.circular;
    const Xy v = point_on_edge - circular.center;
    return (edge.circle != nullptr ? locate_by_angle(circular, v)
                                   : locate_by_distance(circular, figure.filled, v)) != Location::outside;
}

inline bool boundaries_meet_on(const Figure& a, const Edge& of_a, const Figure& b, const Edge& of_b) {
    if (!a.circular && !b.circular) return segments_meet(of_a, of_b);
    Points points;
    add_crossings(of_a, of_b, points);
    return std::ranges::any_of(points, [&](const Xy& point) {
        return is_on_boundary(a, of_a, point) && is_on_boundary(b, of_b, point);
    });
}

inline bool boundaries_meet(const Figure& a, const Figure& b) {
    if (a.edges.size() > b.edges.size()) return boundaries_meet(b, a);
    for (const std::size_t i : a.index.near(b.bounds)) {
        for (const std::size_t j : b.index.near(a.edges[i].bounds)) {
            if (boundaries_meet_on(a, a.edges[i], b, b.edges[j])) return true;
        }
    }
    return false;
}

inline bool closures_meet(const Figure& a, const Figure& b) {
    return holds_an_anchor(a, b) || holds_an_anchor(b, a) || boundaries_meet(a, b);
}

}  // namespace graze::oracle::by_cgal
