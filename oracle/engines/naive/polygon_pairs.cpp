// The five pairs that have a polygon. Each tries the outer bound, then the inner volume, then the polygon.
#include "oracle/engines/naive/polygon.hpp"

namespace graze::naive {
namespace {

using Triangles = std::vector<Triangle>;

bool satisfies_every_edge(Point point, const Polygon& polygon) {
    return std::ranges::all_of(polygon.edges, [&](const Line& edge) {
        count(&Counts::pieces);
        return side(edge.a, edge.b, point) >= 0;
    });
}

template <class Simple, class Test>
bool after_volumes(const Simple& shape, const Polygon& polygon, const Test& test) {
    return hits_volume(shape, polygon.outer) && (hits_volume(shape, polygon.inner) || test());
}

template <class Curve>
bool curve_hits(const Curve& curve, const Polygon& polygon) {
    return after_volumes(curve, polygon, [&] {
        return satisfies_every_edge(midpoint(curve), polygon) ||
               std::ranges::any_of(polygon.edges, [&](const Line& edge) { return hits(curve, edge); });
    });
}

bool is_in_any(Point point, const Triangles& triangles) {
    return std::ranges::any_of(triangles, [&](const Triangle& triangle) { return hits(point, triangle); });
}

/// The triangles of `polygon` that the other's outer bound does not cull. `transform` carries them to that
/// bound.
Triangles triangles_near(const Polygon& polygon, const RoundedTransform& transform, const Volume& bound) {
    Triangles kept;
    const auto keep = [&](const auto& test) {
        std::ranges::copy_if(polygon.triangles, std::back_inserter(kept), test);
    };
    if (const auto* rectangle = std::get_if<Box>(&bound)) {
        keep([&](const Triangle& triangle) { return hits(transform(triangle.incentre), *rectangle); });
    } else {
        const Sector sector = carried(std::get<Sector>(bound), inverse(transform));
        keep([&](const Triangle& triangle) { return hits(triangle, sector); });
    }
    return kept;
}

bool holds_an_incentre(const Triangles& holders, const Triangles& others) {
    return std::ranges::any_of(others,
                               [&](const Triangle& other) { return is_in_any(other.incentre, holders); });
}

bool any_edges_meet(const Triangles& some, const Triangles& others) {
    return std::ranges::any_of(some, [&](const Triangle& one) {
        return std::ranges::any_of(others, [&](const Triangle& other) { return edges_meet(one, other); });
    });
}

}  // namespace

bool hits(Point point, const Polygon& polygon) {
    return after_volumes(point, polygon, [&] { return satisfies_every_edge(point, polygon); });
}

bool hits(const Line& line, const Polygon& polygon) { return curve_hits(line, polygon); }
bool hits(const Arc& arc, const Polygon& polygon) { return curve_hits(arc, polygon); }

bool hits(const Sector& sector, const Polygon& polygon) {
    return after_volumes(sector, polygon, [&] {
        return satisfies_every_edge(sector.arc.center, polygon) || hits(polygon.interior, sector) ||
               std::ranges::any_of(polygon.edges,
                                   [&](const Line& edge) { return meets_boundary(edge, sector); });
    });
}

bool hits(const Polygon& small, const RoundedTransform& transform, const Polygon& large) {
    if (!hits(small.outer, transform, large.outer)) return false;
    if (hits(small.inner, transform, large.inner)) return true;

    const RoundedTransform back = inverse(transform);
    const Point of_small = transform(small.interior);
    const Point of_large = back(large.interior);
    if (satisfies_every_edge(of_small, large) || satisfies_every_edge(of_large, small)) return true;
    if (is_in_any(of_small, large.triangles) || is_in_any(of_large, small.triangles)) return true;

    Triangles guests = triangles_near(small, transform, large.outer);
    for (Triangle& guest : guests) guest = carried(guest, transform);
    const Triangles hosts = triangles_near(large, back, small.outer);
    return holds_an_incentre(hosts, guests) || holds_an_incentre(guests, hosts) ||
           any_edges_meet(guests, hosts);
}

}  // namespace graze::naive
