#include "fuzz/generate/outlines.hpp"

#include <algorithm>

#include "fuzz/generate/polygons.hpp"

namespace graze::fuzz::generate {
namespace {

Point polar(double radius, double degrees) {
    return with_length(vector_of(Direction::degrees(degrees)), radius);
}

/// Gives an outline about as large as the unit circle a size, a place and perhaps a turn. Half are rounded to
/// a fine lattice, where contacts can be exact.
Ring placed(Ring ring, NumberPool& pool) {
    Choices& choices = pool.choices;
    const Point center = pool.point();
    const double size = pool.span();
    const Turn turn = choices.one_in(2) ? Turn{} : any_turn(choices);
    const bool on_lattice = choices.one_in(2);
    for (Point& corner : ring) {
        corner = turned(corner, turn);
        if (on_lattice) corner = Point{std::round(corner.x * 256), std::round(corner.y * 256)} / 256;
        corner = center + corner * size;
    }
    return ring;
}

/// Enough for one leaf of an edge tree, for several, and now and then for several levels.
int corner_count(Choices& choices) {
    const auto [least, most] =
        choices.weighted<std::pair<int, int>>({{60, {6, 18}}, {16, {19, 40}}, {3, {62, 90}}});
    return choices.between(least, most);
}

Ring on_unit_circle(Choices& choices, int corners, int windings = 1) {
    const double jitter = choices.pick({0.0, 0.5, 1.0});
    Ring ring;
    for (int i = 0; i < corners; ++i)
        ring.push_back(polar(1, (i + jitter * choices.fraction()) * 360 * windings / corners));
    return ring;
}

std::vector<Ring> perforated_plate(NumberPool& pool) {
    Choices& choices = pool.choices;
    const Point corner = pool.point();
    const double cell = pool.span() / 2;
    const int columns = choices.between(2, 5);
    const int rows = choices.between(1, 3);
    const double wall = cell * choices.pick({0.25, 0.125, 0.0});
    std::vector<Ring> rings{rectangle(corner, {columns * cell + wall, rows * cell + wall})};
    for (int i = 0; i < columns * rows; ++i) {
        const auto [row, column] = std::div(i, columns);
        Ring hole =
            rectangle(corner + Point{column * cell + wall, row * cell + wall}, {cell - wall, cell - wall});
        if (choices.one_in(2)) hole.pop_back();
        rings.push_back(std::move(hole));
    }
    return rings;
}

std::vector<Ring> concentric_rings(NumberPool& pool) {
    const Ring outline = on_unit_circle(pool.choices, pool.choices.between(3, 5));
    const Point center = pool.point();
    const double step = pool.span() / 4;
    std::vector<Ring> rings(pool.choices.between(4, 10), outline);
    double size = 0;
    for (Ring& ring : rings) {
        size += step;
        for (Point& corner : ring) corner = center + corner * size;
    }
    return rings;
}

}  // namespace

Ring convex_ring(NumberPool& pool) {
    Choices& choices = pool.choices;
    const auto [least, most] =
        choices.weighted<std::pair<int, int>>({{20, {3, 8}}, {12, {9, 16}}, {4, {16, 18}}, {1, {19, 80}}});
    Ring ring = on_unit_circle(choices, choices.between(least, most));
    const int flatness = choices.one_in(6) ? choices.between(3, 30) : choices.between(0, 2);
    for (Point& corner : ring) corner.y = std::ldexp(corner.y, -flatness);
    return placed(std::move(ring), pool);
}

Ring nearly_convex_ring(NumberPool& pool) {
    Choices& choices = pool.choices;
    if (choices.one_in(3)) return placed(on_unit_circle(choices, choices.between(5, 16), 2), pool);
    Ring ring = convex_ring(pool);
    const double sign = choices.sign();
    const Point hair = left_of(ring[1] - ring[0]) * std::ldexp(sign, -choices.between(3, 53));
    ring.insert(ring.begin() + 1, (ring[0] + ring[1]) / 2 + hair);
    return ring;
}

Ring spiky_ring(NumberPool& pool) {
    Choices& choices = pool.choices;
    Ring ring = on_unit_circle(choices, corner_count(choices));
    const double waist = choices.pick({0.9, 0.5, 0.5, 0.125, 0.001});
    for (std::size_t i = 0; i < ring.size(); i += 2) ring[i] = ring[i] * waist;
    return placed(std::move(ring), pool);
}

Ring spiral_ring(NumberPool& pool) {
    Choices& choices = pool.choices;
    const int steps = corner_count(choices) / 2 + 4;
    const int steps_a_turn = choices.pick({4, 4, 5, 8, 12});
    const double width = choices.pick({0.25, 0.5, 0.9}) * steps_a_turn;
    const auto at = [&](int step, double outward) {
        return polar((step + 1 + outward) / (steps + width), 360.0 * step / steps_a_turn);
    };
    Ring ring;
    for (int step = 0; step < steps; ++step) ring.push_back(at(step, width));
    for (int step = steps - 1; step >= 0; --step) ring.push_back(at(step, 0));
    return placed(std::move(ring), pool);
}

Ring pie_ring(NumberPool& pool) {
    Choices& choices = pool.choices;
    const int corners = corner_count(choices);
    const double sweep = choices.one_in(2) ? 45 * choices.between(1, 8) : 360 * choices.fraction();
    const double tip = choices.pick({0.0, 0.0, 0.0, 0.125});
    Ring ring{polar(tip, 0)};
    for (int i = 0; i < corners; ++i) ring.push_back(polar(1, sweep * i / (corners - 1)));
    if (tip > 0) ring.push_back(polar(tip, sweep));
    return placed(std::move(ring), pool);
}

std::vector<Ring> many_rings(NumberPool& pool) {
    return pool.choices.one_in(3) ? concentric_rings(pool) : perforated_plate(pool);
}

}  // namespace graze::fuzz::generate
