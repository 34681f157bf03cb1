// Where two edges meet, as CGAL's arrangement traits compute it.
#pragma once

#include <iterator>
#include <utility>
#include <vector>

#include "oracle/cgal/figure.hpp"

namespace graze::oracle::by_cgal {

using Curve = Traits::X_monotone_curve_2;

inline bool has_on(const Edge& edge, const Site& site) {
    if (is_point(edge)) return site == edge.source;
    if (edge.segment) return edge.segment->has_on(site);
    return edge.circle->has_on_boundary(site) && !CGAL::left_turn(edge.source, edge.target, site);
}

/// Neither edge is curved.
inline bool segments_meet(const Edge& a, const Edge& b) {
    if (a.segment && b.segment) return CGAL::do_intersect(*a.segment, *b.segment);
    return is_point(a) ? has_on(b, a.source) : has_on(a, b.source);
}

inline Curve curve_of(const Edge& edge) {
    if (!edge.circle) return {edge.source, edge.target};
    return {*edge.circle, spot_at(edge.source), spot_at(edge.target), CGAL::COUNTERCLOCKWISE};
}

inline void add_crossings(const Curve& a, const Curve& b, std::vector<Spot>& spots) {
    using Crossing = std::pair<Spot, Traits::Multiplicity>;
    std::vector<boost::variant<Crossing, Curve>> shared;
    Traits().intersect_2_object()(a, b, std::back_inserter(shared));
    for (const auto& part : shared) {
        if (const auto* overlap = boost::get<Curve>(&part)) {
            spots.insert(spots.end(), {overlap->left(), overlap->right()});
        } else {
            spots.push_back(boost::get<Crossing>(part).first);
        }
    }
}

/// Appends the points where two edges meet. An overlap gives its two ends.
inline void add_crossings(const Edge& a, const Edge& b, std::vector<Spot>& spots) {
    if (is_point(a)) {
        if (has_on(b, a.source)) spots.push_back(spot_at(a.source));
    } else if (is_point(b)) {
        add_crossings(b, a, spots);
    } else if (a.circle || b.circle || segments_meet(a, b)) {
        add_crossings(curve_of(a), curve_of(b), spots);
    }
}

/// The points where the other edges of `figure` meet `edge`.
inline std::vector<Spot> crossings(const Edge& edge, const Figure& figure) {
    std::vector<Spot> spots;
    for (const std::size_t number : figure.index.near(edge.bounds)) {
        if (&figure.edges[number] != &edge) add_crossings(edge, figure.edges[number], spots);
    }
    return spots;
}

}  // namespace graze::oracle::by_cgal
