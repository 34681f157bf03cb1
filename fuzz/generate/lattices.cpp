#include "fuzz/generate/lattices.hpp"

#include <algorithm>

#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/sweeps.hpp"
#include "fuzz/generate/transforms.hpp"
#include "fuzz/input/boxes.hpp"

namespace graze::fuzz::generate {
namespace {

Ring lattice_points(Choices& choices, int least, int most) {
    Ring points(choices.between(least, most));
    for (Point& point : points) point = lattice_point(choices);
    return points;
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

SweepCase lattice_sweep(Choices& choices) {
    SweepCase sweep{lattice_shape(choices), lattice_shape(choices), lattice_way(choices)};
    stretch_if_small(Numbers(sweep), choices);
    return sweep;
}

/// With one query, which asks nothing yet.
SceneCase few_bodies(Choices& choices) {
    SceneCase scene{.queries = {{{lattice_shape(choices)}}}};
    for (int left = choices.between(1, 3); left > 0; --left) scene.shapes.push_back({lattice_shape(choices)});
    return scene;
}

}  // namespace

Point lattice_point(Choices& choices) {
    const auto coordinate = [&] { return choices.pick({-2.0, -1.0, 0.0, 0.0, 0.0, 1.0, 2.0}); };
    return {coordinate(), coordinate()};
}

Direction lattice_direction(Choices& choices) { return direction_of(lattice_point(choices)); }
double lattice_radius(Choices& choices) { return choices.pick({1, 1, 2, 3}); }
Turn lattice_turn(Choices& choices) { return choices.pick<Turn>({{1, 1}, {0, 1}, {1, -1}, {-1, 1}, {2, 1}}); }

Sector lattice_sector(Choices& choices, Point center, double radius) {
    return {center,
            radius,
            lattice_direction(choices),
            lattice_direction(choices),
            {choices.one_in(2), choices.one_in(2), choices.one_in(3)}};
}

PairCase lattice_pair(Choices& choices) {
    PairCase pair{lattice_shape(choices), lattice_shape(choices)};
    if (choices.one_in(2)) apply_transforms(pair, choices);
    stretch_range(Numbers(pair), choices);
    return pair;
}

Problem lattice_motion(Choices& choices) {
    if (!choices.one_in(4)) return lattice_sweep(choices);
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
