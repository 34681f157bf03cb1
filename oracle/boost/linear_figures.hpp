// A linear figure against a point, an edge, or the closure of another figure.
//
// Boost's tests of whole polygons fill by winding and assume valid rings. Its tests of edges assume nothing.
#pragma once

#include <algorithm>
#include <vector>

#include "oracle/boost/circular_figures.hpp"

namespace graze::oracle::by_boost {

template <class Test>
bool any_edge_near(const LinearFigure& linear, const Bounds& window, Test test) {
    return std::ranges::any_of(linear.tree.near(window),
                               [&](std::size_t number) { return test(linear.edges[number]); });
}

/// The even-odd rule, by a ray to the right. For a point on an edge, either answer may come.
inline bool encloses(const LinearFigure& linear, const Corner& point) {
    Bounds ray = bounds_of(point);
    if (!linear.filled || !bg::intersects(ray, linear.bounds)) return false;
    ray.max_corner().x(linear.bounds.max_corner().x());
    const auto crossed = std::ranges::count_if(linear.tree.near(ray), [&](std::size_t number) {
        const Edge& edge = linear.edges[number];
        const bool ends_above = edge.b.at.y > point.at.y;
        return ends_above != (edge.a.at.y > point.at.y) && side(edge, point) == (ends_above ? 1 : -1);
    });
    return crossed % 2 == 1;
}

inline bool strictly_encloses(const LinearFigure& polygon, const Corner& point) {
    return !any_edge_near(polygon, bounds_of(point), [&](const Edge& edge) {
        return lies_on(point, edge);
    }) && encloses(polygon, point);
}

/// The ends of `edge` and the points where `linear` cuts it, in order from `edge.a`.
inline std::vector<Vec> cuts_along(const Edge& edge, const LinearFigure& linear) {
    std::vector<Vec> cuts{edge.a.at, edge.b.at};
    for (const std::size_t number : linear.tree.near(bounds_of(edge))) {
        add_shared_points(edge, linear.edges[number], cuts);
    }
    std::sort(cuts.begin(), cuts.end());
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    if (edge.b.at < edge.a.at) std::reverse(cuts.begin(), cuts.end());
    return cuts;
}

/// Whether a point of `edge` is inside `polygon` and on none of its edges.
inline bool enters(const Edge& edge, const LinearFigure& polygon) {
    if (edge.a == edge.b) return strictly_encloses(polygon, edge.a);
    const std::vector<Vec> cuts = cuts_along(edge, polygon);
    const auto inside = [&](const Vec& p, const Vec& q) { return strictly_encloses(polygon, halfway(p, q)); };
    return std::adjacent_find(cuts.begin(), cuts.end(), inside) != cuts.end();
}

inline bool encloses_an_anchor(const LinearFigure& holder, const LinearFigure& other) {
    return std::ranges::any_of(other.anchors, [&](const Corner& anchor) { return encloses(holder, anchor); });
}

/// A ring or chain that meets no edge of the other figure is wholly inside it or wholly outside.
inline bool closures_meet(const LinearFigure& a, const LinearFigure& b) {
    if (a.edges.size() > b.edges.size()) return closures_meet(b, a);
    if (encloses_an_anchor(a, b) || encloses_an_anchor(b, a)) return true;
    return any_edge_near(a, b.bounds, [&](const Edge& edge) {
        return any_edge_near(b, bounds_of(edge), [&](const Edge& other) { return meet(edge, other); });
    });
}

/// A rational point from which `circular` is reached without crossing `linear`, whose edges must miss it.
/// The figure itself may have no point that is easy to name: the ends of an arc are irrational.
inline Vec representative_point(const CircularFigure& circular, const LinearFigure& linear) {
    const Ball& ball = circular.ball;
    const std::vector<Vec> cuts = cuts_along({ball.center, ball.center.at + circular.inward}, linear);
    auto beyond = cuts.begin() + 1;
    while (ball.kind == Ball::Kind::rim && against_rim(*beyond, ball) < 0) ++beyond;
    return halfway(*(beyond - 1), *beyond);
}

/// A circular figure is connected, whatever is removed from it.
inline bool closure_meets(const LinearFigure& linear, const CircularFigure& circular) {
    return any_edge_near(linear, circular.bounds, [&](const Edge& edge) { return meet(edge, circular); }) ||
           (linear.filled && encloses(linear, representative_point(circular, linear)));
}

}  // namespace graze::oracle::by_boost
