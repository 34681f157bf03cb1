#include <algorithm>

#include "fuzz/generate/directed/directed.hpp"
#include "fuzz/generate/directed/pieces.hpp"
#include "fuzz/generate/lattices.hpp"
#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/number_pool.hpp"
#include "fuzz/generate/transforms.hpp"
#include "fuzz/input/boxes.hpp"
#include "fuzz/input/buffers.hpp"

namespace graze::fuzz::generate {
namespace {

/// Each polygon's tip is its farthest point from the middle of its box, so their bounding discs touch too.
PairCase tip_to_tip(Choices& choices) {
    const auto arrow = [&] {
        const double side = choices.between(4, 6);
        Ring ring{{}, {side, side - 1}, {side - 1, side}};
        const double middle = choices.pick({0.0, 2.0, side - 0.25});
        if (middle > 0) ring.insert(ring.begin() + 2, {middle, middle});
        std::ranges::rotate(ring, ring.begin() + choices.between(0, 2));
        return Placed{Polygon{{ring}}};
    };
    PairCase pair{arrow(), upside_down(arrow())};
    if (choices.one_in(2)) shift_one_shape(pair, 4, 54, choices);
    apply_transforms(pair, choices);
    return pair;
}

/// One corner is a rounded point between its neighbours, so only exact numbers tell whether it is convex.
PairCase at_a_bent_edge(Choices& choices) {
    const Point to{1 + choices.fraction(), choices.fraction()};
    const Point from = to * -choices.pick({0.5, 1.0, 2.0});
    const Point between = to * hair(choices, 2, 10);
    const Point corner = choices.pick({from, to, between});
    return {{Polygon{{{from, between, to, {0, 3}}}}}, {Polygon{{{{}, {0, -1}, {1, -1}}}}, {corner}}};
}

/// Two rims about one centre, or all but, are as far apart as a clearance or a buffer reaches.
PairCase about_one_center(Choices& choices) {
    const Sector inner = lattice_sector(choices, {}, 2);
    Arc outer{{}, 3, lattice_direction(choices), lattice_direction(choices)};
    outer.from = choices.pick({outer.from, inner.from, direction_of(-vector_of(inner.from))});
    const double off_center = choices.one_in(3) ? hair(choices, 524, 537) : 0;
    if (off_center != 0) outer.center = lattice_point(choices) * off_center;
    const auto core = choices.pick<Geometry>({inner, Arc{{}, 2, inner.from, inner.to}});
    switch (choices.below(3)) {
        case 0: return {{core}, {outer}};
        case 1: return {{core}, {outer}, Clearance{1, choices.one_in(4)}};
        default: return {{core}, {buffered(outer, 1)}};
    }
}

/// A segment crosses an open sliver at an angle that rounding hides.
PairCase across_a_sliver(Choices& choices) {
    const double thin = hair(choices, 50, 70);
    const auto turn = choices.pick<Turn>({{2, 1}, {3, -2}, {1, 4}, {11, 3}});
    Placed sliver{
        Polygon{{{{-2, -thin}, {2, thin}, {2, 2 * thin}, {-2, -thin * choices.pick({1, 2})}}}, true}};
    spin(Numbers(sliver), {norm(turn), 0});
    return {posed(std::move(sliver), {{}, turn}),
            {Segment{vector_of(turn) * -3, vector_of(turn) * choices.pick({3, 4})}}};
}

/// A chain passes through an open polygon, with no corner in it, and has an edge in line with one of its
/// edges.
PairCase through_and_in_line(Choices& choices) {
    const double x = choices.between(3, 4);
    Chain chain{{{x, 0}, {x + choices.between(1, 4), 0}, {x, 1}, {-1, 1}}};
    if (choices.one_in(2)) std::ranges::reverse(chain.points);
    PairCase pair{{Polygon{{{{}, {2, 0}, {2, 3}, {1, 2}, {0, 3}}}, true}}, {chain}};
    apply_transforms(pair, choices);
    return pair;
}

/// The square of one turn times a length of the shapes underflows.
PairCase under_a_short_turn(Choices& choices) {
    PairCase pair{shape_above(choices), shape_below(choices)};
    shift_one_shape(pair, 8, 50, choices);
    for (Placed* shape : {&pair.a, &pair.b})
        reframe(*shape, {lattice_point(choices) * 0.7, any_turn(choices)});
    scale(Numbers(pair), -choices.between(20, 39));
    Turn& turn = pair.a.pose.turn;
    const int exponent = -choices.between(500, 513) - std::ilogb(std::hypot(turn.p, turn.q));
    turn = {std::ldexp(turn.p, exponent), std::ldexp(turn.q, exponent)};
    return pair;
}

/// Nested poses, whose composed shifts are subnormal and round.
PairCase nested_among_subnormals(Choices& choices) {
    PairCase pair{shifted(shape_above(choices), {0, 1}), shape_below(choices)};
    for (Placed* shape : {&pair.a, &pair.b}) {
        for (int level = 0; level < 3; ++level)
            reframe(*shape, {lattice_point(choices) / 4, any_turn(choices)});
    }
    scale(Numbers(pair), -choices.between(1040, 1068));
    return pair;
}

/// Two simple shapes are pressed together, face to face or past each other's ends.
PairCase pressed_together(Choices& choices) {
    const Point by{choices.pick({0.0, 0.0, 0.5, 1.0, -1.0, 2.0, -2.0}),
                   choices.pick({0.0, 0.0, -0.125, -0.25, -0.5})};
    PairCase pair{shifted(shape_above(choices), by), shape_below(choices)};
    for (Placed* shape : {&pair.a, &pair.b}) {
        if (choices.one_in(5)) shape->geometry = buffered(closed(*shape).geometry, 0.25);
    }
    if (choices.one_in(3)) apply_transforms(pair, choices);
    return pair;
}

/// Two simple shapes face each other from any side, often with their corners in line.
PairCase side_by_side(Choices& choices) {
    PairCase pair{shape_above(choices), shape_below(choices)};
    const double unit = choices.pick({1.0, 1.0, 0.25});
    shift(pair.a, lattice_point(choices) * unit);
    if (choices.one_in(3)) apply_transforms(pair, choices);
    return pair;
}

/// A box lies flat in a floor, and one of its lower corners is repeated but for rounding.
PairCase flat_with_a_short_edge(Choices& choices) {
    const double length = std::abs(hair(choices, 53, 120));
    Ring ring = choices.one_in(2) ? Ring{{0, length}, {length, 0}, {2, 0}, {2, 1}, {0, 1}}
                                  : Ring{{0, 0}, {length, 0}, {2, length}, {2, 1}, {0, 1}};
    if (choices.one_in(2)) std::ranges::reverse(ring);
    std::ranges::rotate(ring, ring.begin() + choices.between(0, 4));
    return {{Polygon{{ring}}}, {Polygon{{ring_of({{-3, -2}, {choices.pick({1.0, 4.0}), 0.25}})}}}};
}

/// Two rounded shapes overlap where their flat sides both end, so they share no stretch.
PairCase end_to_end(Choices& choices) {
    const auto rounded = [&] {
        return Placed{
            buffered(choices.pick<Geometry>({Segment{{}, {2, 0}}, Polygon{{ring_of({{}, {2, 1}})}}}), 1)};
    };
    const double height = choices.pick({1.0, 1.5});
    return {shifted(rounded(), {0, height}), upside_down(rounded())};
}

/// Its edges do not tell on which side it lies, or some of them have no interior beside them.
PairCase on_an_open_tangle(Choices& choices) {
    const Polygon crossed{{{{-3, 0}, {3, 0}, {-3, -2}, {3, -2}}}, true};
    const Polygon with_a_spike{{{{-6, 0}, {-5, -1}, {-4, 0}, {-7, 0}}, ring_of({{-3, -2}, {3, 0}})}, true};
    return {shape_above(choices), {choices.pick({crossed, with_a_spike})}};
}

/// A polygon touches both sides of a narrow notch, so the normal of either leads into the other. A spike may
/// cross it, which has no interior.
PairCase in_a_notch(Choices& choices) {
    const double left = -choices.between(1, 2);
    const double right = choices.between(1, 2);
    Polygon ground{{{{-9, -1}, {9, -1}, {9, 8}, {2 * right, 8}, {}, {2 * left, 8}, {-9, 8}}}, true};
    if (choices.one_in(2)) ground.rings.push_back({{-12, 5}, {12, 5}});
    return {{Polygon{{{{left, 4}, {right, 4}, {0, 7}}}, choices.one_in(2)}}, {ground}};
}

}  // namespace

PairCase directed_pair(Choices& choices) {
    PairCase pair = choices.weighted<PairCase (*)(Choices&)>({{2, tip_to_tip},
                                                              {2, at_a_bent_edge},
                                                              {3, about_one_center},
                                                              {1, across_a_sliver},
                                                              {1, through_and_in_line},
                                                              {1, under_a_short_turn},
                                                              {1, nested_among_subnormals}})(choices);
    if (choices.one_in(2)) std::swap(pair.a, pair.b);
    make_valid(Numbers(pair));
    return pair;
}

Problem directed_contact(Choices& choices) {
    if (choices.one_in(2)) return directed_walk(choices);
    if (choices.one_in(5)) return directed_sweep(choices);
    PairCase pair = choices.weighted<PairCase (*)(Choices&)>({{10, pressed_together},
                                                              {4, side_by_side},
                                                              {1, flat_with_a_short_edge},
                                                              {1, end_to_end},
                                                              {2, in_a_notch},
                                                              {2, on_an_open_tangle}})(choices);
    if (choices.one_in(2)) std::swap(pair.a, pair.b);
    stretch_range(Numbers(pair), choices);
    return pair;
}

}  // namespace graze::fuzz::generate
