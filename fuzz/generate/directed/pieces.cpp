#include "fuzz/generate/directed/pieces.hpp"

#include <algorithm>

#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/shapes.hpp"
#include "fuzz/input/boxes.hpp"

namespace graze::fuzz::generate {
namespace {

Geometry closed_shape_above(Choices& choices) {
    const Point left{-1.0 * choices.between(0, 2), 0};
    const Point right{1.0 * choices.between(1, 2), 0};
    const Point up{0, 1.0 * choices.between(1, 2)};
    switch (choices.below(14)) {
        case 0: return Point{};
        case 1: return Segment{{}, left + up};
        case 2: return Segment{left, right};
        case 3:
        case 4: return Circle{up, up.y};
        case 5: return Capsule{left + up, right + up, up.y};
        case 6: return choices.one_in(2) ? Arc{up, up.y, {-1, 0}, {1, 0}} : arc_on_its_end(choices);
        case 7: return Sector{{}, 2, {1, 1.0 * choices.between(0, 1)}, {-1, 1}};
        case 8: return Polygon{{{{}, {2, 2}, {0, 1}, {-2, 2}}}};
        case 9: return Polygon{{{left, right, left + up, right + up}}};
        case 10:
        case 11: return Polygon{{{{}, right + Point{0, 1}, left + up}}};
        default: return Polygon{{ring_of({left, right + up})}};
    }
}

/// Cuts off a corner by a very short edge, whose direction is that of neither neighbour.
void bevel(Ring& ring, Choices& choices) {
    const std::size_t i = choices.below(ring.size());
    const Point corner = ring[i];
    const Point back = ring[(i + ring.size() - 1) % ring.size()] - corner;
    const Point on = ring[(i + 1) % ring.size()] - corner;
    const double share = std::abs(hair(choices, 24, corner == Point{} ? 120 : 52));
    ring[i] = corner + on * (share * choices.pick({1.0, 1.0, 0x1p-12}));
    ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(i), corner + back * share);
}

}  // namespace

double hair(Choices& choices, int least_halvings, int most_halvings) {
    const double digits = choices.one_in(2) ? 1 : 1 - choices.fraction() / 2;
    const double sign = choices.sign();
    return std::ldexp(sign * digits, -choices.between(least_halvings, most_halvings));
}

Point long_vector(Choices& choices) {
    return {1.0 * choices.between(1 << 20, 1 << 28), 1.0 * choices.between(-(1 << 28), 1 << 28)};
}

Arc arc_on_its_end(Choices& choices) {
    const auto center = choices.pick<Point>({{-3, 4}, {-4, 3}});
    return {center, 5, direction_of(-center), {1, 0}};
}

Placed shape_above(Choices& choices) {
    Geometry geometry = closed_shape_above(choices);
    // Where a ring starts must not matter.
    if (auto* polygon = std::get_if<Polygon>(&geometry)) {
        Ring& ring = polygon->rings.front();
        if (choices.one_in(5)) bevel(ring, choices);
        std::ranges::rotate(ring, ring.begin() + choices.between(0, 2));
    }
    if (choices.one_in(3)) open_some(geometry, choices);
    return {std::move(geometry)};
}

Placed shape_below(Choices& choices) { return upside_down(shape_above(choices)); }

Placed upside_down(Placed shape) {
    spin(Numbers(shape), {-1, 0});
    return shape;
}

Placed shifted(Placed shape, Point by) {
    shift(shape, by);
    return shape;
}

std::vector<Body> bodies_of(const std::vector<Placed>& shapes) {
    std::vector<Body> bodies(shapes.size());
    std::ranges::transform(shapes, bodies.begin(), [](const Placed& shape) { return Body{shape}; });
    return bodies;
}

}  // namespace graze::fuzz::generate
