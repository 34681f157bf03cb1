#include "fuzz/generate/arrangements.hpp"

#include "fuzz/generate/anchors.hpp"
#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/polygons.hpp"
#include "fuzz/generate/shapes.hpp"

namespace graze::fuzz::generate {
namespace {

Placed any_placed(NumberPool& pool) { return {any_fitting_shape(pool)}; }

/// Now and then the second is far smaller, so that it fits inside the first or in one of its holes.
PairCase any_two(NumberPool& pool) {
    Choices& choices = pool.choices;
    PairCase pair = choices.one_in(4) ? PairCase{{game_shape(pool)}, {game_shape(pool)}}
                                      : PairCase{any_placed(pool), any_placed(pool)};
    if (choices.one_in(4)) scale(Numbers(pair.b), -choices.pick({1, 2, 3, 3, 5, 5, 12, 30}));
    return pair;
}

/// The second shape is drawn through points of the first, so they may meet in several places.
PairCase through_shared_points(NumberPool& pool) {
    Placed first = any_placed(pool);
    for (int i = pool.choices.pick({0, 4, 12}); i > 0; --i) pool.remember(any_anchor(first, pool.choices).at);
    return {std::move(first), any_placed(pool)};
}

PairCase pinned(NumberPool& pool) {
    PairCase pair = any_two(pool);
    const Point target = any_anchor(pair.a, pool.choices).at;
    shift(pair.b, target - any_anchor(pair.b, pool.choices).at);
    return pair;
}

/// A small shape anywhere in a polygon's box: deep inside, in a notch or a hole, or in an empty corner. That
/// is where an inner volume that is too large, or a bound that is too small, gives the wrong answer.
PairCase scattered(NumberPool& pool) {
    Choices& choices = pool.choices;
    PairCase pair{{any_polygon(pool)}, any_placed(pool)};
    scale(Numbers(pair.b), -choices.between(2, 8));
    const auto within = [&](Point axis) {
        const double least = dot(extreme_point(pair.a, -axis), axis);
        return least + (dot(extreme_point(pair.a, axis), axis) - least) * choices.fraction();
    };
    const Point target{within({1, 0}), within({0, 1})};
    shift(pair.b, target - any_anchor(pair.b, choices).at);
    return pair;
}

/// Multiplies by the vector, and divides by a power of two that roughly restores the size.
void spin_along(Placed& shape, Point vector) {
    spin(Numbers(shape), vector, std::ldexp(1, std::ilogb(length(vector))));
}

/// Pinned, and with the boundaries tangent there, or now and then square to each other.
PairCase aligned(NumberPool& pool) {
    Choices& choices = pool.choices;
    PairCase pair = any_two(pool);
    const Anchor on_a = any_anchor(pair.a, choices);
    const Anchor on_b = any_anchor(pair.b, choices);
    const Point heading =
        on_a.heading * choices.weighted<Point>({{4, {-1, 0}}, {3, {1, 0}}, {1, {0, 1}}, {1, {0, -1}}});
    shift(pair.b, -on_b.at);
    if (choices.one_in(3)) {
        pair.b = posed(std::move(pair.b), {on_a.at, turn_to(heading * conjugate(on_b.heading))});
    } else {
        // Each is turned by the other's heading, which needs no division.
        shift(pair.a, -on_a.at);
        spin_along(pair.a, on_b.heading);
        spin_along(pair.b, heading);
    }
    return pair;
}

/// On either side of a line, so that no overlap elsewhere hides the contact. Along an axis, their boxes just
/// touch.
PairCase abutting(NumberPool& pool) {
    Choices& choices = pool.choices;
    PairCase pair = any_two(pool);
    const Point across =
        choices.one_in(3) ? left_of(any_anchor(pair.a, choices).heading) : pythagorean_vector(choices);
    shift(pair.b, extreme_point(pair.a, across) - extreme_point(pair.b, -across));
    if (choices.one_in(5)) shift(pair.b, with_length(left_of(across), pool.span() / 4));
    return pair;
}

/// Arcs and sectors about one centre, most often on one circle.
PairCase concentric(NumberPool& pool) {
    Choices& choices = pool.choices;
    const auto round = [&] { return Placed{any_shape(choices.pick({Kind::arc, Kind::sector}), pool)}; };
    PairCase pair{round(), round()};
    const Numbers a(pair.a.geometry);
    const Numbers b(pair.b.geometry);
    *b.points[0] = *a.points[0];
    if (!choices.one_in(3)) *b.radii[0] = *a.radii[0];
    if (!a.directions.empty() && !b.directions.empty() && choices.one_in(2)) {
        const std::size_t end = choices.below(2);
        *b.directions[end] = *a.directions[1 - end];
    }
    return pair;
}

/// An arc whose end is irrational and yet exactly on another circle. The centres are apart by k·v, at a right
/// angle to the end's direction, and the radii r and R have R² − r² = k²·|v|².
PairCase irrational(NumberPool& pool) {
    Choices& choices = pool.choices;
    const auto ray = choices.pick<Point>({{1, 1}, {2, 1}, {1, -2}, {-3, 1}, {-2, -3}});
    const Point apart = left_of(ray) * choices.pick({-4.0, -2.0, 2.0, 4.0});
    const double difference = choices.pick({1.0, 2.0});
    const double sum = dot(apart, apart) / difference;
    const auto round = [&] { return Placed{any_shape(choices.pick({Kind::arc, Kind::sector}), pool)}; };
    PairCase pair{round(), round()};
    const Numbers a(pair.a.geometry);
    const Numbers b(pair.b.geometry);
    *b.points[0] = *a.points[0] + apart;
    *a.radii[0] = (sum - difference) / 2;
    *b.radii[0] = (sum + difference) / 2;
    if (!a.directions.empty()) *choices.pick(a.directions) = direction_of(ray);
    return pair;
}

/// A shape and its copy, or a polygon and one that fills a ring of it.
PairCase with_copy(NumberPool& pool) {
    Choices& choices = pool.choices;
    const Placed original = any_placed(pool);
    PairCase pair{original, original};
    if (auto* polygon = std::get_if<Polygon>(&pair.b.geometry);
        polygon != nullptr && !polygon->rings.empty()) {
        polygon->rings = {choices.pick(polygon->rings)};
    }
    if (choices.one_in(3)) shift(pair.b, pool.step());
    return pair;
}

PairCase interlocked(NumberPool& pool) {
    return interlocked_polygons(pool.choices, pool.choices.pick({4, 5, 7, 10, 20, 40}));
}

}  // namespace

PairCase arranged_pair(NumberPool& pool) {
    PairCase pair = pool.choices.weighted<PairCase (*)(NumberPool&)>({{22, through_shared_points},
                                                                      {22, pinned},
                                                                      {26, aligned},
                                                                      {24, abutting},
                                                                      {5, scattered},
                                                                      {6, concentric},
                                                                      {2, irrational},
                                                                      {3, with_copy},
                                                                      {1, interlocked}})(pool);
    if (pool.choices.one_in(2)) std::swap(pair.a, pair.b);
    return pair;
}

}  // namespace graze::fuzz::generate
