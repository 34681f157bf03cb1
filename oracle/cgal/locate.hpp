// Whether one point belongs to a figure: the definitions of the shapes, written out.
#pragma once

#include <algorithm>

#include "oracle/cgal/figure.hpp"

namespace graze::oracle::by_cgal {

/// A point's place in the intersection of two sets is the lesser of its places in them.
enum class Location {
    outside,
    removed,  ///< On a piece of the boundary that is open.
    member,
};

/// Counts the edges above the point. A corner straight above it is taken to lie to its left.
inline Location locate_among_edges(const Figure& figure, const Xy& point) {
    const Bounds here = bounds_of(point);
    const Bounds upward = here + Bounds(here.xmin(), figure.bounds.ymax(), here.xmax(), figure.bounds.ymax());
    bool odd = false;
    for (const std::size_t number : figure.index.near(figure.filled ? upward : here)) {
        const Edge& edge = figure.edges[number];
        const CGAL::Sign past_source = compare(point.x, edge.source.x);
        const CGAL::Sign past_target = compare(point.x, edge.target.x);
        if (past_source * past_target == CGAL::POSITIVE) continue;

        const CGAL::Sign left = side(edge, point);
        if (left == CGAL::ZERO && is_between_ends(edge, point))
            return figure.closed ? Location::member : Location::removed;
        const bool straddles = (past_source == CGAL::NEGATIVE) != (past_target == CGAL::NEGATIVE);
        // `past_target` is negative for an edge that runs to the right, which has the points below on its
        // right.
        if (straddles && (left == CGAL::NEGATIVE) == (past_target == CGAL::NEGATIVE)) odd = !odd;
    }
    return figure.filled && odd ? Location::member : Location::outside;
}

inline Location locate_in_wedge(const Wedge& wedge, OpenPieces open, const Xy& v) {
    const CGAL::Sign left_of_from = sign_of_cross(wedge.from, v);
    const CGAL::Sign left_of_to = sign_of_cross(wedge.to, v);
    const bool on_from = left_of_from == CGAL::ZERO && sign_of_dot(wedge.from, v) != CGAL::NEGATIVE;
    const bool on_to = left_of_to == CGAL::ZERO && sign_of_dot(wedge.to, v) != CGAL::NEGATIVE;
    if ((on_from && open.from) || (on_to && open.to)) return Location::removed;
    if (on_from || on_to) return Location::member;

    const bool after_from = left_of_from == CGAL::POSITIVE;
    const bool before_to = left_of_to == CGAL::NEGATIVE;
    return (wedge.reflex ? after_from || before_to : after_from && before_to) ? Location::member
                                                                              : Location::outside;
}

inline Location locate_by_angle(const CircularFigure& circular, const Xy& v) {
    return circular.wedge ? locate_in_wedge(*circular.wedge, circular.open, v) : Location::member;
}

inline Location locate_by_distance(const CircularFigure& circular, bool filled, const Xy& v) {
    const CGAL::Sign beyond_rim =
        sign_of([](const auto& x, const auto& y, const auto& limit) { return x * x + y * y - limit; }, v.x,
                v.y, circular.squared_radius);
    if (beyond_rim == CGAL::ZERO) return circular.open.arc ? Location::removed : Location::member;
    return filled && beyond_rim == CGAL::NEGATIVE ? Location::member : Location::outside;
}

inline Location locate_in_circular(const CircularFigure& circular, bool filled, const Xy& point) {
    const Xy v = point - circular.center;
    const Location by_angle = locate_by_angle(circular, v);
    return by_angle == Location::outside ? by_angle
                                         : std::min(by_angle, locate_by_distance(circular, filled, v));
}

inline Location locate(const Figure& figure, const Xy& point) {
    if (!CGAL::do_overlap(figure.bounds, bounds_of(point))) return Location::outside;
    return figure.circular ? locate_in_circular(*figure.circular, figure.filled, point)
                           : locate_among_edges(figure, point);
}

inline bool closure_holds(const Figure& figure, const Xy& point) {
    return locate(figure, point) != Location::outside;
}

}  // namespace graze::oracle::by_cgal
