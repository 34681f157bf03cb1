#include "oracle/engines/naive/shape.hpp"

#include <concepts>

#include "core/src/base/overloaded.hpp"
#include "oracle/engines/peers/rings.hpp"
#include "oracle/engines/traits/simple_ring.hpp"

namespace graze::naive {
namespace {

template <class Round>
Arc arc_of(const Round& round) {
    return arc_between(round.center, round.radius, {round.from.x, round.from.y}, {round.to.x, round.to.y});
}

// Simplicity is decided exactly, so that the method is never blamed for a polygon that it makes no claim on.
std::optional<Shape> simple_polygon(const graze::Polygon& polygon, ShapeOptions options) {
    if (polygon.open || polygon.rings.size() != 1) return std::nullopt;
    Ring ring = polygon.rings[0];
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    ring = peers::corners_of(std::move(ring));
    if (!oracle::is_simple(ring)) return std::nullopt;
    return polygon_of(std::move(ring), options);
}

template <class Kind>
constexpr int rank = std::same_as<Kind, Point>    ? 0
                     : std::same_as<Kind, Line>   ? 1
                     : std::same_as<Kind, Arc>    ? 2
                     : std::same_as<Kind, Sector> ? 3
                                                  : 4;

template <class A, class B>
bool hits_in_order(const A& a, const RoundedTransform& place_a, const B& b, const RoundedTransform& place_b) {
    if constexpr (rank<B> < rank<A>) {
        return hits_in_order(b, place_b, a, place_a);
    } else if constexpr (std::same_as<A, Polygon>) {
        return b.edges.size() < a.edges.size() ? hits(b, place_b.seen_from(place_a), a)
                                               : hits(a, place_a.seen_from(place_b), b);
    } else {
        return hits(carried(a, place_a.seen_from(place_b)), b);
    }
}

}  // namespace

std::optional<Shape> shape_of(const Geometry& geometry, ShapeOptions options) {
    using Result = std::optional<Shape>;
    const Overloaded convert{
        [](const Point& point) -> Result { return point; },
        [](const Segment& segment) -> Result { return Line(segment.a, segment.b); },
        [](const graze::Arc& arc) -> Result { return arc_of(arc); },
        [](const graze::Sector& sector) -> Result { return Sector(arc_of(sector), sector.open); },
        [](const Circle& disc) -> Result {
            return Sector(circle(disc.center, disc.radius), {.arc = disc.open});
        },
        [&](const graze::Polygon& polygon) { return simple_polygon(polygon, options); },
        [](const auto& /*other*/) -> Result { return std::nullopt; },
    };
    return std::visit(convert, geometry);
}

bool hits(const Shape& a, const RoundedTransform& place_a, const Shape& b, const RoundedTransform& place_b) {
    const auto test = [&](const auto& first, const auto& second) {
        return hits_in_order(first, place_a, second, place_b);
    };
    return std::visit(test, a, b);
}

Box box_of(const Shape& shape, const RoundedTransform& place) {
    count(&Counts::body_boxes);
    const Overloaded box{
        [&](const Point& point) { return box_about(place(point), 0); },
        [&](const Line& line) { return merged(box_about(place(line.a), 0), place(line.b)); },
        [&](const Arc& arc) { return box_about(place(arc.center), arc.radius); },
        [&](const Sector& sector) { return box_about(place(sector.arc.center), sector.arc.radius); },
        [&](const Polygon& polygon) { return box_around(polygon.outer, place); },
    };
    return std::visit(box, shape);
}

}  // namespace graze::naive
