// Where two edges meet, as CGAL's arrangement traits compute it.
#pragma once

#include <iterator>
#include <utility>
#include <vector>

#include "oracle/cgal/figure.hpp"

namespace graze::oracle::by_cgal {

using Curve = Traits::X_monotone_curve_2;

inline bool has_on(const Edge& edge, const RationalPoint& point) {
    if (is_point(edge)) return point == edge.source;
    if (edge.segment) return edge.segment->has_on(point);
    return edge.circle->has_on_boundary(point) && !CGAL::left_turn(edge.source, edge.target, point);
}

/// Neither edge is curved.
inline bool segments_meet(const Edge& a, const Edge& b) {
    if (a.segment && b.segment) return CGAL::do_intersect(*a.segment, *b.segment);
    return is_point(a) ? has_on(b, a.source) : has_on(a, b.source);
}

inline Curve curve_of(const Edge& edge) {
    if (!edge.circle) return {edge.source, edge.target};
    return {*edge.circle, root_point(edge.source), root_point(edge.target), CGAL::COUNTERCLOCKWISE};
}

inline void add_crossings(const Curve& a, const Curve& b, std::vector<RootPoint>& points) {
    using Crossing = std::pair<RootPoint, Traits::Multiplicity>;
    std::vector<boost::variant<Crossing, Curve>> shared;
    Traits().intersect_2_object()(a, b, std::back_inserter(shared));
    for (const auto& part : shared) {
        if (const auto* overlap = boost::get<Curve>(&part)) {
            points.insert(points.end(), {overlap->left(), overlap->right()});
        } else {
            points.push_back(boost::get<Crossing>(part).first);
        }
    }
}

/// Appends the points where two edges meet. An overlap gives its two ends.
inline void add_crossings(const Edge& a, const Edge& b, std::vector<RootPoint>& points) {
    if (is_point(a)) {
        if (has_on(b, a.source)) points.push_back(root_point(a.source));
    } else if (is_point(b)) {
        add_crossings(b, a, points);
    } else if (a.circle || b.circle || segments_meet(a, b)) {
        add_crossings(curve_of(a), curve_of(b), points);
    }
}

/// The points where the other edges of `figure` meet `edge`.
inline std::vector<RootPoint> crossings(const Edge& edge, const Figure& figure) {
    std::vector<RootPoint> points;
    for (const std::size_t number : figure.index.near(edge.bounds)) {
        if (&figure.edges[number] != &edge) add_crossings(edge, figure.edges[number], points);
    }
    return points;
}

}  // namespace graze::oracle::by_cgal
