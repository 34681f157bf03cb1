// Whether one point belongs to a figure: the definitions of the shapes, written out.
#pragma once

#include <algorithm>

#include "oracle/cgal/figure.hpp"

namespace graze::oracle::by_cgal {

/// A point's place in the intersection of two sets is the lesser of its places in them.
enum class Place {
    outside,
    removed,  ///< On a piece of the boundary that is open.
    member,
};

inline CGAL::Sign compare_x(const RationalPoint& p, const RationalPoint& q) { return CGAL::compare_x(p, q); }
inline CGAL::Sign compare_y(const RationalPoint& p, const RationalPoint& q) { return CGAL::compare_y(p, q); }
inline CGAL::Sign compare_x(const RootPoint& p, const RationalPoint& q) { return p.x().compare(q.x()); }
inline CGAL::Sign compare_y(const RootPoint& p, const RationalPoint& q) { return p.y().compare(q.y()); }

struct Offset {
    Root x;
    Root y;
};

inline Offset offset(const RationalPoint& origin, const RootPoint& point) {
    return {point.x() - origin.x(), point.y() - origin.y()};
}
inline CGAL::Sign cross(const Vector& u, const Offset& v) { return CGAL::sign(v.y * u.x() - v.x * u.y()); }
inline CGAL::Sign dot(const Vector& u, const Offset& v) { return CGAL::sign(v.x * u.x() + v.y * u.y()); }
inline CGAL::Sign compare_length(const Offset& v, const Number& square) {
    return CGAL::sign(v.x * v.x + v.y * v.y - square);
}

/// Positive if the point is to the left of the edge.
inline CGAL::Sign side(const Edge& edge, const RationalPoint& point) {
    return CGAL::orientation(edge.source, edge.target, point);
}
inline CGAL::Sign side(const Edge& edge, const RootPoint& point) {
    return cross(edge.target - edge.source, offset(edge.source, point));
}

/// Counts the edges above the point. A corner straight above it is taken to lie to its left.
template <class AnyPoint>
Place locate_among_edges(const Figure& figure, const AnyPoint& point) {
    const Bounds here = bounds_of(point);
    const Bounds upward = here + Bounds(here.xmin(), figure.bounds.ymax(), here.xmax(), figure.bounds.ymax());
    bool odd = false;
    for (const std::size_t number : figure.index.near(figure.filled ? upward : here)) {
        const Edge& edge = figure.edges[number];
        const CGAL::Sign past_source = compare_x(point, edge.source);
        const CGAL::Sign past_target = compare_x(point, edge.target);
        if (past_source * past_target == CGAL::POSITIVE) continue;

        const CGAL::Sign left = side(edge, point);
        if (left == CGAL::ZERO &&
            compare_y(point, edge.source) * compare_y(point, edge.target) != CGAL::POSITIVE) {
            return figure.closed ? Place::member : Place::removed;
        }
        const bool straddles = (past_source == CGAL::NEGATIVE) != (past_target == CGAL::NEGATIVE);
        // `past_target` is negative for an edge that runs to the right, which has the points below on its
        // right.
        if (straddles && (left == CGAL::NEGATIVE) == (past_target == CGAL::NEGATIVE)) odd = !odd;
    }
    return figure.filled && odd ? Place::member : Place::outside;
}

template <class AnyOffset>
Place locate_in_wedge(const Wedge& wedge, OpenPieces open, const AnyOffset& v) {
    const CGAL::Sign left_of_from = cross(wedge.from, v);
    const CGAL::Sign left_of_to = cross(wedge.to, v);
    const bool on_from = left_of_from == CGAL::ZERO && dot(wedge.from, v) != CGAL::NEGATIVE;
    const bool on_to = left_of_to == CGAL::ZERO && dot(wedge.to, v) != CGAL::NEGATIVE;
    if ((on_from && open.from) || (on_to && open.to)) return Place::removed;
    if (on_from || on_to) return Place::member;

    const bool after_from = left_of_from == CGAL::POSITIVE;
    const bool before_to = left_of_to == CGAL::NEGATIVE;
    return (wedge.reflex ? after_from || before_to : after_from && before_to) ? Place::member
                                                                              : Place::outside;
}

template <class AnyOffset>
Place locate_by_angle(const CircularFigure& circular, const AnyOffset& v) {
    return circular.wedge ? locate_in_wedge(*circular.wedge, circular.open, v) : Place::member;
}

template <class AnyOffset>
Place locate_by_distance(const CircularFigure& circular, bool filled, const AnyOffset& v) {
    const CGAL::Sign beyond_rim = compare_length(v, circular.squared_radius);
    if (beyond_rim == CGAL::ZERO) return circular.open.arc ? Place::removed : Place::member;
    return filled && beyond_rim == CGAL::NEGATIVE ? Place::member : Place::outside;
}

template <class AnyPoint>
Place locate_in_circular(const CircularFigure& circular, bool filled, const AnyPoint& point) {
    const auto v = offset(circular.center, point);
    const Place by_angle = locate_by_angle(circular, v);
    return by_angle == Place::outside ? by_angle
                                      : std::min(by_angle, locate_by_distance(circular, filled, v));
}

inline Place locate(const Figure& figure, const RootPoint& point) {
    if (!CGAL::do_overlap(figure.bounds, bounds_of(point))) return Place::outside;
    if (figure.circular) return locate_in_circular(*figure.circular, figure.filled, point);
    if (point.x().is_extended() || point.y().is_extended()) return locate_among_edges(figure, point);
    return locate_among_edges(figure, RationalPoint(point.x().a0(), point.y().a0()));
}

inline bool closure_holds(const Figure& figure, const RootPoint& point) {
    return locate(figure, point) != Place::outside;
}

}  // namespace graze::oracle::by_cgal
