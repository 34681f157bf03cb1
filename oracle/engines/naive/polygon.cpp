// What a polygon keeps. The method does not say how to find it, so each figure here is truly what it claims.
#include "oracle/engines/naive/polygon.hpp"

#include <limits>
#include <numbers>
#include <span>

namespace graze::naive {
namespace {

using Edges = std::vector<Line>;
using Choice = graze::Volume;

Edges counter_clockwise_edges(Ring corners) {
    double twice_area = 0;
    for (std::size_t i = 2; i < corners.size(); ++i)
        twice_area += side(corners[0], corners[i - 1], corners[i]);
    if (twice_area < 0) std::reverse(corners.begin() + 1, corners.end());

    Edges edges;
    edges.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
        edges.emplace_back(corners[i], corners[(i + 1) % corners.size()]);
    return edges;
}

Box box_around(const Edges& edges) {
    Box box = edges[0].range;
    for (const Line& edge : edges) box = merged(box, edge.a);
    return box;
}

/// A height near the middle of the box, between those of the corners.
double free_level(const Edges& edges, const Box& box) {
    const double middle = halfway(box.min, box.max).y;
    double below = box.min.y;
    double above = box.max.y;
    for (const Line& edge : edges) {
        if (edge.a.y < middle) {
            below = std::max(below, edge.a.y);
        } else if (edge.a.y > box.min.y) {
            above = std::min(above, edge.a.y);
        }
    }
    const double level = (below + above) / 2;
    return level < above ? level : below;
}

/// The middle of the widest stretch of a horizontal line that lies inside.
Point interior_point(const Edges& edges, const Box& box) {
    const double y = free_level(edges, box);
    std::vector<double> xs;
    for (const Line& edge : edges) {
        if ((edge.a.y <= y) == (edge.b.y <= y)) continue;
        xs.push_back(edge.a.x + (y - edge.a.y) / (edge.b.y - edge.a.y) * (edge.b.x - edge.a.x));
    }
    std::ranges::sort(xs);
    std::size_t widest = 0;
    for (std::size_t i = 2; i < xs.size(); i += 2) {
        if (xs[i + 1] - xs[i] > xs[widest + 1] - xs[widest]) widest = i;
    }
    return {(xs[widest] + xs[widest + 1]) / 2, y};
}

double nearest(std::span<const Line> edges, Point point) {
    double least = std::numeric_limits<double>::infinity();
    for (const Line& edge : edges) {
        const Point way = edge.b - edge.a;
        const double along = std::clamp(dot(point - edge.a, unit(way)), 0.0, length(way));
        least = std::min(least, length(edge.a + along * unit(way) - point));
    }
    return least;
}

Edges::const_iterator edge_from_farthest_corner(const Edges& edges, Point point) {
    return std::ranges::max_element(edges, {}, [&](const Line& edge) { return length(edge.a - point); });
}

double farthest(const Edges& edges, Point point) {
    return length(edge_from_farthest_corner(edges, point)->a - point);
}

/// The same edges, starting from a corner of the convex hull.
Edges from_a_tip(Edges edges, const Box& box) {
    const auto tip = edge_from_farthest_corner(edges, halfway(box.min, box.max));
    std::rotate(edges.begin(), edges.begin() + (tip - edges.cbegin()), edges.end());
    return edges;
}

Sector sector_around(const Edges& from_tip) {
    const Point tip = from_tip[0].a;
    Point from = from_tip[0].b - tip;
    Point to = from;
    for (const Line& edge : from_tip) {
        const Point way = edge.a - tip;
        if (cross(from, way) < 0) from = way;
        if (cross(to, way) > 0) to = way;
    }
    return Sector({tip, farthest(from_tip, tip), from, to});
}

Sector sector_within(const Edges& from_tip) {
    const Point tip = from_tip[0].a;
    const double radius = nearest(std::span(from_tip).subspan(1, from_tip.size() - 2), tip);
    return Sector({tip, radius, from_tip[0].b - tip, from_tip.back().a - tip});
}

Volume outer_bound(const Edges& edges, const Box& box, Choice choice) {
    if (choice == Choice::sector) return sector_around(from_a_tip(edges, box));
    if (choice != Choice::disc) return box;
    const Point center = halfway(box.min, box.max);
    return Sector(circle(center, farthest(edges, center)));
}

Volume inner_volume(const Edges& edges, const Box& box, Point interior, Choice choice) {
    if (choice == Choice::sector) return sector_within(from_a_tip(edges, box));
    const double room = nearest(edges, interior);
    if (choice == Choice::disc) return Sector(circle(interior, room));
    return box_about(interior, room / std::numbers::sqrt2);
}

}  // namespace

Polygon polygon_of(Ring corners, ShapeOptions options) {
    Polygon polygon{counter_clockwise_edges(std::move(corners))};
    const Edges& edges = polygon.edges;
    for (std::size_t i = 0; i < edges.size(); i += 2)
        polygon.triangles.push_back(triangle_of(edges[i], edges[(i + 1) % edges.size()]));

    const Box box = box_around(edges);
    polygon.interior = interior_point(edges, box);
    polygon.outer = outer_bound(edges, box, options.outer);
    polygon.inner = inner_volume(edges, box, polygon.interior, options.inner);
    return polygon;
}

}  // namespace graze::naive
