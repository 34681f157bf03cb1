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

/// The points where the edges of `figure` meet `edge`. An overlap gives its two ends.
inline std::vector<Spot> crossings(const Edge& edge, const Figure& figure) {
    std::vector<Spot> spots;
    for (const std::size_t number : figure.index.near(edge.bounds)) {
        const Edge& other = figure.edges[number];
        if (&other == &edge || (edge.segment && other.segment && !segments_meet(edge, other))) continue;
        if (is_point(edge)) {
            if (has_on(other, edge.source)) spots.push_back(spot_at(edge.source));
        } else if (is_point(other)) {
            if (has_on(edge, other.source)) spots.push_back(spot_at(other.source));
        } else {
            add_crossings(curve_of(edge), curve_of(other), spots);
        }
    }
    return spots;
}

}  // namespace graze::oracle::by_cgal
