#include "fuzz/generate/touches.hpp"

#include "fuzz/generate/buffers.hpp"
#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/polygons.hpp"
#include "fuzz/generate/shapes.hpp"

namespace graze::fuzz::generate {
namespace {

Placed any_mover(NumberPool& pool) {
    const bool is_of_a_game = pool.choices.one_in(3);
    return {pool.fitting([&] {
        return perhaps_buffered(is_of_a_game ? game_shape(pool) : any_shape(any_kind(pool.choices), pool),
                                pool);
    })};
}

/// On either side of a line, so that no overlap elsewhere hides the contact.
TouchingPair abut(PairCase pair, Point heading) {
    const Point towards_b = -left_of(heading);
    const Point at = extreme_point(pair.a, towards_b);
    shift(pair.b, at - extreme_point(pair.b, -towards_b));
    return {std::move(pair), {at, heading}};
}

TouchingPair abutting_touch(NumberPool& pool) {
    Choices& choices = pool.choices;
    PairCase pair{any_mover(pool), any_mover(pool)};
    const Point heading = choices.one_in(2)
                              ? pythagorean_vector(choices)
                              : any_anchor(choices.one_in(2) ? pair.a : pair.b, choices).heading;
    return abut(std::move(pair), heading * choices.sign());
}

/// A line or a sliver, touched anywhere along its face or at its end. Some are rows of tiles, with seams.
TouchingPair at_a_wall(NumberPool& pool) {
    Choices& choices = pool.choices;
    Placed mover = any_mover(pool);
    const Point heading = pythagorean_vector(choices);
    const Point along = heading * pool.span();
    const Point depth = left_of(heading) * -std::ldexp(1, -choices.pick({0, 4, 20, 40}));
    const auto plank = [&](double from, double to) -> Geometry {
        if (choices.one_in(3)) return Segment{along * from, along * to};
        return Polygon{{{along * from, along * to, along * to + depth, along * from + depth}}};
    };
    const auto start = choices.pick({0.0, -1.0, -0.5, -2.0});
    Placed wall{plank(start, start + 1)};
    if (start < -1 || choices.one_in(4)) wall = {Collection{{wall, {plank(start + 1, start + 2)}}}};
    const Point at = extreme_point(mover, -left_of(heading));
    shift(wall, at);
    return {{std::move(mover), std::move(wall)}, {at, heading}};
}

TouchingPair pinned_touch(NumberPool& pool) {
    Choices& choices = pool.choices;
    PairCase pair{any_mover(pool), any_mover(pool)};
    if (choices.one_in(2)) scale(Numbers(pair.a), -choices.pick({1, 2, 3, 5, 12}));
    const Anchor on_a = any_anchor(pair.a, choices);
    const Anchor on_b = any_anchor(pair.b, choices);
    shift(pair.a, on_b.at - on_a.at);
    return {std::move(pair), {on_b.at, choices.one_in(3) ? on_a.heading : on_b.heading}};
}

/// A small shape against any part of a boundary: in a notch or a hole, or on the inside of an arc.
TouchingPair nestled(NumberPool& pool) {
    Choices& choices = pool.choices;
    const Kind kind = choices.pick({Kind::polygon, Kind::polygon, Kind::arc, Kind::sector, Kind::compound});
    PairCase pair{any_mover(pool),
                  {pool.fitting([&] { return perhaps_buffered(any_shape(kind, pool), pool); })}};
    scale(Numbers(pair.a), -choices.between(1, 6));
    Anchor anchor = any_anchor(pair.b, choices);
    anchor.heading = anchor.heading * choices.sign();
    shift(pair.a, anchor.at - extreme_point(pair.a, -left_of(anchor.heading)));
    return {std::move(pair), anchor};
}

}  // namespace

TouchingPair any_touch(NumberPool& pool) {
    Choices& choices = pool.choices;
    TouchingPair touch = choices.weighted<TouchingPair (*)(NumberPool&)>(
        {{9, abutting_touch}, {4, at_a_wall}, {3, pinned_touch}, {4, nestled}})(pool);
    if (choices.one_in(3)) {
        std::swap(touch.pair.a, touch.pair.b);
        touch.anchor.heading = -touch.anchor.heading;
    }
    return touch;
}

}  // namespace graze::fuzz::generate
