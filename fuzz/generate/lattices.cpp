#include "fuzz/generate/lattices.hpp"

#include <algorithm>

#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/number_pool.hpp"
#include "fuzz/generate/sweeps.hpp"
#include "fuzz/generate/transforms.hpp"
#include "fuzz/input/boxes.hpp"

namespace graze::fuzz::generate {
namespace {

Point lattice_point(Choices& choices) {
    const auto coordinate = [&] { return choices.pick({-2.0, -1.0, 0.0, 0.0, 0.0, 1.0, 2.0}); };
    return {coordinate(), coordinate()};
}

Direction lattice_direction(Choices& choices) { return direction_of(lattice_point(choices)); }
double lattice_radius(Choices& choices) { return choices.pick({1, 1, 2, 3}); }
Turn lattice_turn(Choices& choices) { return choices.pick<Turn>({{1, 1}, {0, 1}, {1, -1}, {-1, 1}, {2, 1}}); }

Ring lattice_points(Choices& choices, int least, int most) {
    Ring points(choices.between(least, most));
    for (Point& point : points) point = lattice_point(choices);
    return points;
}

Sector lattice_sector(Choices& choices, Point center, double radius) {
    return {center,
            radius,
            lattice_direction(choices),
            lattice_direction(choices),
            {choices.one_in(2), choices.one_in(2), choices.one_in(3)}};
}

Geometry lattice_primitive(Choices& choices) {
    const Point at = lattice_point(choices);
    switch (choices.below(10)) {
        case 0: return at;
        case 1: return Segment{at, lattice_point(choices)};
        case 2: return Chain{lattice_points(choices, 3, 4)};
        case 3:
            return Arc{at, lattice_radius(choices), lattice_direction(choices), lattice_direction(choices)};
        case 4: return Circle{at, lattice_radius(choices), choices.one_in(2)};
        case 5:
            return Polygon{{ring_of({at, at + Point{1, 1} * lattice_radius(choices)})}, choices.one_in(2)};
        case 6: return Polygon{{lattice_points(choices, 2, 6)}, choices.one_in(2)};
        case 7:
            return Polygon{{lattice_points(choices, 1, 3), lattice_points(choices, 2, 3)}, choices.one_in(2)};
        default: return lattice_sector(choices, at, lattice_radius(choices));
    }
}

Placed lattice_shape(Choices& choices) {
    Geometry geometry = lattice_primitive(choices);
    if (choices.one_in(6)) geometry = Collection{{{std::move(geometry)}, {lattice_primitive(choices)}}};
    if (choices.one_in(4)) {
        const double radius = lattice_radius(choices);
        geometry = buffered(closed(Placed{std::move(geometry)}).geometry, radius, choices.one_in(2));
    }
    Placed shape{std::move(geometry)};
    if (choices.one_in(2)) shape.pose.at = lattice_point(choices) * 2;
    if (choices.one_in(8)) shape.pose.turn = lattice_turn(choices);
    return shape;
}

Motion lattice_way(Choices& choices) {
    if (choices.one_in(3)) return Swing{lattice_point(choices), lattice_turn(choices)};
    const Point way = lattice_point(choices);
    return Slide{way * choices.pick({1, 2, 4})};
}

/// Every line of the open polygon crosses another at x = 0 and at x = 1, so a segment there misses it.
SweepCase through_self_crossings(Choices& choices) {
    const Polygon crossed{{{{-1, 1}, {3, 1}, {3, 5}, {-1, -3}, {-1, -1}, {3, -1}, {3, -5}, {-1, 3}}}, true};
    const double x = choices.pick({0, 1});
    SweepCase sweep{{Segment{{x, -8}, {x, 8}}}, {crossed}, Slide{lattice_point(choices)}};
    if (choices.one_in(2)) std::swap(sweep.a, sweep.b);
    return sweep;
}

/// The rims of two sectors end at the pivot, and become one circle on the way.
SweepCase onto_one_circle(Choices& choices) {
    const auto ending_at_pivot = [&](Point center) {
        Sector sector = lattice_sector(choices, center, 5);
        (choices.one_in(2) ? sector.from : sector.to) = direction_of(-center);
        sector.open = {true, true, false};
        return Placed{sector};
    };
    return {ending_at_pivot({5, 0}), ending_at_pivot(choices.pick<Point>({{0, 5}, {-5, 0}, {3, -4}})),
            Swing{{}, lattice_turn(choices)}};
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
         Sector{{1, 0}, 5, {-1, 0}, {1, 0}, OpenPieces::all()}, Capsule{{-4, -1}, {4, -1}, 1, true},
         Circle{{0, -1}, 1, true}});
    const Collection both{{{floor}, {Polygon{{{{}, lattice_point(choices), lattice_point(choices)}}}}}};
    const auto mover =
        choices.pick<Geometry>({Point{}, Segment{{}, {-1, 1}}, Polygon{{ring_of({{-1, 0}, {0, 1}})}}});
    if (choices.one_in(3)) return {{mover, {{-5, 5}, {1, -1}}}, {both}, Swing{{0, 5}, {0, 1}}};
    if (choices.one_in(2)) return {{both}, {mover, {{-3, 0}}}, Slide{{-4, 0}}};
    return {{mover, {{-3, 0}}}, {both}, Slide{{4, 0}}};
}

/// Two quadrilaterals meet edge to edge, or with one corner ahead of the other by too little for floats.
SweepCase onto_a_facing_edge(Choices& choices) {
    const auto block = [&](double bottom, double top) {
        const double left = choices.between(-3, 1);
        Ring ring = ring_of({{left, bottom}, {left + choices.between(1, 5), top}});
        const double fraction = choices.one_in(2) ? 0 : choices.fraction();
        const double tilt = std::ldexp(fraction, -choices.between(18, 34));
        ring[choices.below(4)].y += tilt;
        return Polygon{{ring}, choices.one_in(4)};
    };
    SweepCase sweep{{block(1, 2)}, {block(-1, 0)}, Slide{{1.0 * choices.between(-2, 2), -2}}};
    if (choices.one_in(2)) spin(Numbers(sweep), pythagorean_vector(choices));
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

SweepCase any_two_shapes(Choices& choices) {
    return {lattice_shape(choices), lattice_shape(choices), lattice_way(choices)};
}

SweepCase lattice_sweep(Choices& choices) {
    SweepCase sweep = choices.weighted<SweepCase (*)(Choices&)>({{9, any_two_shapes},
                                                                 {2, onto_a_facing_edge},
                                                                 {3, onto_a_seam},
                                                                 {3, along_an_open_floor},
                                                                 {1, through_self_crossings},
                                                                 {1, onto_one_circle},
                                                                 {2, along_a_passage}})(choices);
    stretch_if_small(Numbers(sweep), choices);
    return sweep;
}

/// A world finds the normal of a seam between bodies in its own way.
Problem as_sweep_or_cast(SweepCase sweep, Choices& choices) {
    const auto* members = std::get_if<Collection>(&sweep.b.geometry);
    if (members == nullptr || sweep.b.pose != Pose{} || choices.one_in(2)) return sweep;
    SceneCase scene{.queries = {{{sweep.a}, sweep.motion}}};
    for (const Placed& member : members->members) scene.shapes.push_back({member});
    return scene;
}

/// With one query, which asks nothing yet.
SceneCase few_bodies(Choices& choices) {
    SceneCase scene{.queries = {{{lattice_shape(choices)}}}};
    for (int left = choices.between(1, 3); left > 0; --left) scene.shapes.push_back({lattice_shape(choices)});
    return scene;
}

}  // namespace

PairCase lattice_pair(Choices& choices) {
    PairCase pair{lattice_shape(choices), lattice_shape(choices)};
    if (choices.one_in(2)) apply_transforms(pair, choices);
    stretch_range(Numbers(pair), choices);
    return pair;
}

Problem lattice_motion(Choices& choices) {
    if (!choices.one_in(4)) return as_sweep_or_cast(lattice_sweep(choices), choices);
    SceneCase scene = few_bodies(choices);
    scene.queries.front().motion = lattice_way(choices);
    return scene;
}

Problem lattice_contact(Choices& choices) {
    if (choices.one_in(2)) return lattice_pair(choices);
    if (choices.one_in(2)) return lattice_sweep(choices);
    SceneCase scene = few_bodies(choices);
    Query& query = scene.queries.front();
    query.escape = choices.one_in(4);
    if (!query.escape) query.walk = lattice_point(choices) * 2;
    return scene;
}

SceneCase lattice_heap(Choices& choices) {
    const Point spread{choices.pick({0.0, 1.0, 40.0}), choices.pick({0.0, 1.0, 40.0})};
    const auto any_place = [&] { return Pose{each_times(spread, {choices.fraction(), choices.fraction()})}; };
    SceneCase scene{.frames = {{}}};
    const auto count = static_cast<Index>(choices.between(40, 128));
    for (Index i = 0; i < count; ++i) {
        const Segment segment{lattice_point(choices), lattice_point(choices)};
        scene.shapes.push_back({{segment, any_place()}, {1U << choices.below(32), 7U << choices.below(30)}});
        if (choices.one_in(8)) scene.frames.front().move.push_back({i, any_place()});
    }
    return scene;
}

TerrainCase lattice_terrain(Choices& choices) {
    const auto [width, height] = choices.pick<Pixel>({{1100, 2}, {2, 1100}, {66, 66}, {8, 8}, {8, 8}});
    TerrainCase terrain{Mask(width, height)};
    terrain.terrain.set({choices.between(0, width - 1), choices.between(0, height - 1)}, true);
    const Point middle = Point{1.0 * width, 1.0 * height} / 2 + Point{0.5, 0.5} * choices.pick({0, 1});
    for (int left = choices.between(2, 3); left > 0; --left) {
        Placed shape = lattice_shape(choices);
        scale(Numbers(shape), std::ilogb(std::max(width, height)) - choices.between(1, 3));
        shape.pose.at = shape.pose.at + middle;
        if (choices.one_in(2)) {
            terrain.steps.emplace_back(PaintStep{shape, choices.pick({Paint::fill, Paint::carve})});
        } else {
            QueryStep query{shape};
            if (choices.one_in(3)) query.motion = Slide{lattice_point(choices) * 2};
            terrain.steps.emplace_back(query);
        }
    }
    return terrain;
}

}  // namespace graze::fuzz::generate
