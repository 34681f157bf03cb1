#include "fuzz/generate/sweeps.hpp"

#include "fuzz/generate/directed/directed.hpp"
#include "fuzz/generate/directed/pieces.hpp"
#include "fuzz/generate/lattices.hpp"
#include "fuzz/generate/magnitudes.hpp"
#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/number_pool.hpp"
#include "fuzz/generate/transforms.hpp"
#include "fuzz/input/boxes.hpp"

namespace graze::fuzz::generate {
namespace {

/// Every line of the open polygon crosses another at x = 0 and at x = 1, so a segment there misses it.
SweepCase through_self_crossings(Choices& choices) {
    const Polygon crossed{{{{-1, 1}, {3, 1}, {3, 5}, {-1, -3}, {-1, -1}, {3, -1}, {3, -5}, {-1, 3}}}, true};
    const double x = choices.pick({0, 1});
    SweepCase sweep{{Segment{{x, -8}, {x, 8}}}, {crossed}, Slide{lattice_point(choices)}};
    if (choices.one_in(2)) std::swap(sweep.a, sweep.b);
    return sweep;
}

/// A sector's rim and another, or an arc, end at the pivot, and become one circle on the way.
SweepCase onto_one_circle(Choices& choices) {
    const OpenPieces spokes{.from = true, .to = true};
    const Sector still{{5, 0}, 5, {-1, 0}, choices.pick<Direction>({{-4, -3}, {-1, -1}, {0, -1}}), spokes};
    const Arc arc{{0, -5}, 5, {0, 1}, choices.pick<Direction>({{-1, 2}, {-1, 0}, {-1, -1}})};
    const auto mover = choices.pick<Geometry>({arc, arc, Sector{arc.center, 5, {1, 0}, arc.from, spokes}});
    return {{mover}, {still}, Swing{{}, choices.pick<Turn>({{1, 1}, {0, 1}, {1, 2}})}};
}

/// An open shape slides to the end of a slanted passage that it fills, so few doubles are free.
SweepCase along_a_passage(Choices& choices) {
    const double whole = choices.pick({1.0, 4.0});
    const double fraction = choices.fraction();
    const double end = whole + std::ldexp(fraction, -choices.pick({0, 48}));
    const Collection walls{{{Chain{{{-2, 1}, {9, 1}, {9, -1}, {-2, -1}}}},
                            {Segment{{end, -1}, {end + choices.pick({0, 1}), 1}}}}};
    const auto mover =
        choices.pick<Geometry>({Circle{{}, 1, true}, Polygon{{ring_of({{-1, -1}, {1, 1}})}, true}});
    SweepCase sweep{{mover}, {walls}, Slide{{1.0 * choices.between(5, 7), 0}}};
    spin(Numbers(sweep), pythagorean_vector(choices));
    if (choices.one_in(2)) sweep.a.pose.at = sweep.b.pose.at = {choices.fraction(), choices.fraction() * 1e3};
    return sweep;
}

/// A corner slides along an open floor or grazes it, and meets the corner of a member that lies in or on it.
SweepCase along_an_open_floor(Choices& choices) {
    const auto floor = choices.pick<Geometry>(
        {Polygon{{ring_of({{-4, -4}, {4, 0}})}, true}, Polygon{{{{-4, 0}, {12, 0}, {12, 4}, {-4, -4}}}, true},
         Sector{{choices.sign(), 0}, 5, {-1, 0}, {1, 0}, OpenPieces::all()},
         Capsule{{-4, -1}, {4, -1}, 1, true}, Circle{{0, -1}, 1, true}});
    const Collection both{{{floor}, {Polygon{{{{}, lattice_point(choices), lattice_point(choices)}}}}}};
    const auto mover =
        choices.pick<Geometry>({Point{}, Segment{{}, {-1, 1}}, Polygon{{ring_of({{-1, 0}, {0, 1}})}}});
    if (choices.one_in(3)) return {{mover, {{-5, 5}, {1, -1}}}, {both}, Swing{{0, 5}, {0, 1}}};
    if (choices.one_in(2)) return {{both}, {mover, {{-3, 0}}}, Slide{{-4, 0}}};
    return {{mover, {{-3, 0}}}, {both}, Slide{{4, 0}}};
}

/// An open shape slides along a floor to the foot of a ramp, which may be all but flat.
SweepCase to_the_foot_of_a_ramp(Choices& choices) {
    const Polygon ramp{{{{}, {2, 0}, {2, std::abs(hair(choices, -2, 24))}}}};
    const double end = choices.pick({0.0, 4.0});
    const auto floor =
        choices.pick<Geometry>({Polygon{{ring_of({{-4, -1}, {end, 0}})}}, Segment{{-4, 0}, {end, 0}},
                                Chain{{{end, 0}, {-4, 0}, {-4, 3}}}, Arc{{0, -5}, 5, {1, 0}, {-1, 0}}});
    const Placed box{Polygon{{ring_of({{-1, 0}, {0, 1}})}, true}, {{-2, 0}}};
    const Placed ground{Collection{{{floor}, {ramp}}}};
    return choices.one_in(2) ? SweepCase{box, ground, Slide{{3, 0}}} : SweepCase{ground, box, Slide{{-3, 0}}};
}

/// Two quadrilaterals meet edge to edge, or with one corner ahead of the other by too little for floats.
SweepCase onto_a_facing_edge(Choices& choices) {
    const auto block = [&](double bottom, double top) {
        const double left = choices.between(-3, 1);
        Ring ring = ring_of({{left, bottom}, {left + choices.between(1, 5), top}});
        const double fraction = choices.one_in(2) ? 0 : choices.fraction();
        const double tilt = std::ldexp(fraction, choices.one_in(2) ? -choices.between(18, 34) : -26);
        ring[choices.below(4)].y += tilt;
        return Polygon{{ring}, choices.one_in(4)};
    };
    SweepCase sweep{{block(1, 2)}, {block(-1, 0)}, Slide{{1.0 * choices.between(-2, 2), -2}}};
    if (!choices.one_in(3))
        spin(Numbers(sweep), choices.one_in(2) ? pythagorean_vector(choices) : long_vector(choices));
    return sweep;
}

/// A corner comes down at a slant, exactly where two members of a flat floor meet.
SweepCase onto_a_seam(Choices& choices) {
    const auto tile = [&](double side) {
        const Point below{side * choices.between(0, 2), -1};
        return choices.pick<Geometry>(
            {Polygon{{{{}, {side * 3, 0}, below}}, choices.one_in(3)}, Segment{{}, {side * 3, 0}},
             side < 0 ? Sector{{}, 3, {-1, 0}, {0, -1}} : Sector{{}, 3, {0, -1}, {1, 0}}});
    };
    const Collection floor{{{tile(-1)}, {tile(1)}}};
    const auto mover =
        choices.pick<Geometry>({Point{}, Segment{{}, {-1, 1}}, Polygon{{{{}, {1, 2}, {-1, 1}}}}});
    const Point way{1.0 * choices.between(-3, 3), -1};
    return {{mover, {-way}}, {floor}, Slide{way * 2}};
}

/// A flat side lands on two members at once, or on one an ulp sooner.
SweepCase onto_two_at_once(Choices& choices) {
    const bool are_tips = choices.one_in(3);
    const auto member_at = [&](double x) {
        Placed member = are_tips ? upside_down({arc_on_its_end(choices)}) : shape_below(choices);
        member = choices.one_in(2) ? posed(std::move(member), {{x, 0}}) : shifted(std::move(member), {x, 0});
        if (choices.one_in(6)) reframe(member, {{}, {1, 1}});
        if (choices.one_in(4)) nudge(Numbers(member), choices);
        return member;
    };
    const double side = choices.sign();
    const Collection both{
        {member_at(side * choices.pick({8, 8, 5})), member_at(-side * choices.pick({8, 5}))}};
    const Point way{choices.pick({0.0, 0.0, 1.0, -1.0}), -2};
    Placed mover = shifted(
        {choices.pick<Geometry>({Segment{{-8, 0}, {8, 0}}, Polygon{{ring_of({{-8, 0}, {8, 1}})}}})}, -way);
    if (choices.one_in(2)) reframe(mover, {{}, choices.pick<Turn>({{1, 1}, {0, 1}, {1, -1}})});
    return {std::move(mover), {both}, Slide{way * 2}};
}

/// The same for the tips of two arcs with one radius, whose centres lie at different depths.
SweepCase onto_two_tips(Choices& choices) {
    const auto tip_at = [&](double x, Direction outwards) {
        return Placed{Arc{{x - outwards.x, -outwards.y}, 5, {1, 0}, outwards}};
    };
    Collection both{{tip_at(-6, {3, 4}), tip_at(6, {4, 3})}};
    if (choices.one_in(2)) std::swap(both.members[0], both.members[1]);
    return {{Segment{{-8, 2}, {8, 2}}}, {both}, Slide{{1.0 * choices.between(-1, 1), -4}}};
}

/// A point meets an edge at so flat an angle that the time is uncertain, and a wall within that error.
SweepCase at_a_shallow_edge(Choices& choices) {
    const int halvings = choices.between(11, 12);
    const Point way{0.5 + choices.fraction(), 0.5 + choices.fraction()};
    const Point half = way * Point{1, std::ldexp(1, -halvings)} * (0.5 + choices.fraction() / 4);
    const Point middle = way * (1 + std::ldexp(choices.signed_fraction(), halvings - 53));
    // The box of an upright wall is met with the wall, and that of a slanted one long before.
    const Point end = choices.pick({Point{0, 0.5}, way * Point{0.875, 0.875}});
    Collection both{{{Segment{way - half, way + half}}, {Segment{middle - end, middle + end}}}};
    if (choices.one_in(2)) std::swap(both.members[0], both.members[1]);
    return {{choices.pick<Geometry>({Point{}, Segment{{}, way / -8}})}, {both}, Slide{way * 1.5}};
}

/// A point or a segment lies in a slit of an open polygon, which it misses for as long as it stays there.
SweepCase in_a_slit(Choices& choices) {
    const Polygon slit{{ring_of({{-4, -3}, {4, 3}}), {{-3, 0}, {choices.pick({3.0, 4.0}), 0}}}, true};
    const auto motion =
        choices.pick<Motion>({Slide{{1.0 * choices.between(-3, 3), 0}}, Swing{{}, lattice_turn(choices)},
                              Slide{lattice_point(choices)}});
    SweepCase sweep{{choices.pick<Geometry>({Point{}, Point{}, Segment{{-1, 0}, {1, 0}}})}, {slit}, motion};
    if (choices.one_in(2)) std::swap(sweep.a, sweep.b);
    return sweep;
}

/// Two shapes with one turned pose start in a touch.
SweepCase in_one_pose(Choices& choices) {
    const Pose pose{lattice_point(choices), choices.pick<Turn>({{2, 1}, {3, -2}, {1, 4}})};
    return {posed(shape_above(choices), pose), posed(shape_below(choices), pose),
            Slide{lattice_point(choices) * vector_of(pose.turn)}};
}

/// The whole motion is far shorter than an ulp of the shapes, and so is their gap.
SweepCase within_an_ulp(Choices& choices) {
    SweepCase sweep{choices.one_in(4) ? Placed{Point{}} : shape_above(choices), shape_below(choices)};
    if (choices.one_in(4))
        sweep = {{Polygon{{{{}, {2, 1}, {-1, 2}}}}}, {Polygon{{ring_of({{-2, -1}, {1, 0}})}}}};
    const bool has_long_numbers = choices.one_in(2);
    const int exponent = has_long_numbers ? choices.between(-100, -70) : tiny_exponent(choices);
    const double step = std::ldexp(1 + choices.fraction(), exponent);
    const double time = choices.pick({0.5, 0.5, 0.25, 1.0, 2.0, 0.0, -1.0});
    if (choices.one_in(5)) {
        sweep.a = posed(shifted(std::move(sweep.a), {2, 0}), {{-2, 0}, {1, step * time}});
        sweep.motion = Swing{{-2, 0}, {1, -step}};
    } else {
        const Point by = Point{choices.pick({0.0, 1.0, -2.0}), -1} * step;
        sweep.a = posed(std::move(sweep.a), {-by * time});
        sweep.motion = Slide{by};
    }
    if (has_long_numbers) spin(Numbers(sweep), long_vector(choices));
    return sweep;
}

/// One shape grazes another. The origin of either is so far away that placing it loses most of its bits.
SweepCase past_a_far_origin(Choices& choices) {
    const Point way{1, choices.pick({0.0, 0.0, -0.25})};
    SweepCase sweep{shifted(choices.one_in(3) ? shape_above(choices) : Placed{Point{}}, -way),
                    {Polygon{{{{}, {-1, -2}, {1.0 * choices.between(1, 2), -1}}}}},
                    Slide{way * choices.pick({1, 2})}};
    const double distance = std::ldexp(1, choices.between(38, 46));
    const Pose far{Point{choices.fraction(), 1} * distance, any_turn(choices)};
    shift(sweep.b, {0, choices.signed_fraction() * distance * 0x1p-54});
    reframe(choices.one_in(3) ? sweep.b : sweep.a, far);
    return sweep;
}

/// A world finds ties and the normals of seams between bodies in its own way, and has another for rays.
Problem as_sweep_or_cast(SweepCase sweep, Choices& choices) {
    const auto* members = sweep.b.pose == Pose{} ? std::get_if<Collection>(&sweep.b.geometry) : nullptr;
    const bool is_ray = std::holds_alternative<Point>(sweep.a.geometry);
    if ((members == nullptr && !is_ray) || choices.one_in(3)) return sweep;
    return SceneCase{.shapes = bodies_of(members != nullptr ? members->members : std::vector{sweep.b}),
                     .queries = {{{sweep.a}, sweep.motion}}};
}

/// Two bodies slide so far that their ways round, and all but touch at the end.
SceneCase far_together(Choices& choices) {
    const Point start{choices.fraction(), choices.fraction()};
    const double distance = std::ldexp(1, choices.between(16, 34));
    const Point end = Point{choices.fraction(), 1} * distance;
    const Point ahead{choices.signed_fraction(), 1 + choices.fraction()};
    const double gap = hair(choices, 26, 50);
    const Placed above = shifted(shape_above(choices), {0, gap});
    return {.shapes = bodies_of({posed(above, {start + ahead}), posed(shape_below(choices), {start})}),
            .frames = {{.move = {{0, {end}}, {1, {end}}}, .continuous = true}}};
}

}  // namespace

SweepCase directed_sweep(Choices& choices) {
    SweepCase sweep = choices.weighted<SweepCase (*)(Choices&)>({{1, through_self_crossings},
                                                                 {1, onto_one_circle},
                                                                 {1, along_a_passage},
                                                                 {3, along_an_open_floor},
                                                                 {3, onto_a_facing_edge},
                                                                 {2, onto_a_seam},
                                                                 {1, to_the_foot_of_a_ramp},
                                                                 {5, onto_two_at_once},
                                                                 {1, onto_two_tips},
                                                                 {6, at_a_shallow_edge},
                                                                 {1, in_a_slit},
                                                                 {2, in_one_pose},
                                                                 {4, within_an_ulp},
                                                                 {3, past_a_far_origin}})(choices);
    stretch_if_small(Numbers(sweep), choices);
    make_writable(sweep.motion);
    return sweep;
}

Problem directed_motion(Choices& choices) {
    return choices.one_in(15) ? far_together(choices) : as_sweep_or_cast(directed_sweep(choices), choices);
}

}  // namespace graze::fuzz::generate
