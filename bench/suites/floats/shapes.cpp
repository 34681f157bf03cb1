#include "bench/suites/floats/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "bench/suites/shapes/bounds.hpp"
#include "core/src/base/overloaded.hpp"

namespace graze::bench::floats {
namespace {

Segment segment_of(graze::Point a, graze::Point b) {
    return {rounded(a.x, a.y), rounded(b.x - a.x, b.y - a.y)};
}

template <class Curve>
Arc arc_of(const Curve& curve) {
    const double from = std::atan2(curve.from.y, curve.from.x);
    const double to = std::atan2(curve.to.y, curve.to.x);
    const double half = (to - from) / 2 + (to > from ? 0 : std::numbers::pi);
    const Vec opening = rounded(std::cos(half), std::sin(half));
    return {rounded(curve.center.x, curve.center.y), static_cast<float>(curve.radius),
            rounded(std::cos(from + half), std::sin(from + half)), opening.x, opening.y};
}

void set_lane(Xy<Lanes>& lanes, std::size_t lane, Vec value) {
    lanes.x[lane] = value.x;
    lanes.y[lane] = value.y;
}

void set_lane(Edge<Lanes>& edges, std::size_t lane, const Segment& edge) {
    set_lane(edges.start, lane, edge.start);
    set_lane(edges.along, lane, edge.along);
}

Segment edge_of(const Ring& ring, std::size_t index) {
    return segment_of(ring[index], ring[index + 1 < ring.size() ? index + 1 : 0]);
}

bool is_small_and_convex(const Ring& ring) {
    if (ring.size() > lane_count) return false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec in = edge_of(ring, i).along;
        const Vec out = edge_of(ring, (i + 1) % ring.size()).along;
        if (in.x * out.y <= in.y * out.x) return false;
    }
    return true;
}

/// The principal axis.
RoundedTransform frame_along(const Ring& corners) {
    std::complex<double> sum;
    std::complex<double> squares;
    for (const auto [x, y] : corners) {
        sum += std::complex(x, y);
        squares += std::complex(x, y) * std::complex(x, y);
    }
    const double angle = std::arg(squares - sum * sum / static_cast<double>(corners.size())) / 2;
    return {{}, std::cos(angle), std::sin(angle)};
}

/// Round `count` edges from `first` on, or as many as there are.
OrientedBox<float> box_of_edges(const Ring& ring, std::size_t first, std::size_t count) {
    Ring corners;
    for (std::size_t i = first; i <= std::min(first + count, ring.size()); ++i)
        corners.push_back(ring[i % ring.size()]);
    const RoundedTransform frame = frame_along(corners);
    const auto [min, max] = tight_box(Chain{corners}, RoundedTransform{}.seen_from(frame));
    const graze::Point center = frame(graze::Point{(min.x + max.x) / 2, (min.y + max.y) / 2});
    return {rounded(center.x, center.y), rounded(frame.cos, frame.sin),
            rounded((max.x - min.x) / 2, (max.y - min.y) / 2)};
}

std::size_t groups_in(std::size_t count, std::size_t group) { return (count + group - 1) / group; }

std::vector<Polygon::Node> level_of(const Ring& ring, std::size_t edges_a_child) {
    std::vector<Polygon::Node> nodes(groups_in(ring.size(), edges_a_child * lane_count));
    for (std::size_t child = 0; child < nodes.size() * lane_count; ++child) {
        const std::size_t first = child * edges_a_child;
        floats::set_lane(nodes[child / lane_count], child % lane_count,
                         first < ring.size() ? box_of_edges(ring, first, edges_a_child) : nowhere);
    }
    return nodes;
}

Polygon polygon_of(const Ring& ring) {
    Polygon polygon{.box = box_of_edges(ring, 0, ring.size())};
    polygon.leaves.resize(groups_in(ring.size(), lane_count));
    for (std::size_t i = 0; i < polygon.leaves.size() * lane_count; ++i)
        set_lane(polygon.leaves[i / lane_count], i % lane_count,
                 i < ring.size() ? edge_of(ring, i) : segment_of(ring[0], ring[0]));
    for (std::size_t edges = lane_count; polygon.levels.empty() || edges < ring.size(); edges *= lane_count)
        polygon.levels.push_back(level_of(ring, edges));
    return polygon;
}

}  // namespace

void set_lane(OrientedBox<Lanes>& boxes, std::size_t lane, const OrientedBox<float>& box) {
    set_lane(boxes.center, lane, box.center);
    set_lane(boxes.axis, lane, box.axis);
    set_lane(boxes.half, lane, box.half);
}

Transform transform_of(const Pose& pose) {
    const auto [at, cos, sin] = RoundedTransform::of(pose);
    return {rounded(at.x, at.y), rounded(cos, sin)};
}

Convex convex_of(const Ring& ring) {
    Convex convex;
    for (std::size_t lane = 0; lane < lane_count; ++lane)
        set_lane(convex.edges, lane, edge_of(ring, std::min(lane, ring.size() - 1)));
    const auto& [start, along] = convex.edges;
    convex.offsets = start.x * along.y - start.y * along.x;
    return convex;
}

std::optional<Shape> shape_of(const Geometry& geometry) {
    using Result = std::optional<Shape>;
    return std::visit(
        Overloaded{
            [](graze::Point point) { return point == graze::Point{} ? Result(Point{}) : Result(); },
            [](const Circle& disc) {
                return disc.center == graze::Point{} ? Result(Disc{{}, static_cast<float>(disc.radius)})
                                                     : Result();
            },
            [](const graze::Segment& segment) { return Result(segment_of(segment.a, segment.b)); },
            [](const graze::Arc& arc) { return Result(arc_of(arc)); },
            [](const graze::Sector& sector) { return Result(Sector{arc_of(sector)}); },
            [](const graze::Polygon& polygon) {
                if (polygon.rings.size() != 1 || polygon.rings[0].size() < 3) return Result();
                const Ring& ring = polygon.rings[0];
                return is_small_and_convex(ring) ? Result(convex_of(ring)) : Result(polygon_of(ring));
            },
            [](const auto& /*other*/) { return Result(); },
        },
        geometry);
}

std::vector<Shape> shapes_of(std::span<const Geometry> geometries) {
    std::vector<Shape> shapes;
    shapes.reserve(geometries.size());
    for (const Geometry& geometry : geometries) shapes.push_back(shape_of(geometry).value());
    return shapes;
}

}  // namespace graze::bench::floats
