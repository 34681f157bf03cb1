#include "fuzz/generate/directed/directed.hpp"
#include "fuzz/generate/directed/pieces.hpp"
#include "fuzz/generate/lattices.hpp"
#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/number_pool.hpp"
#include "fuzz/generate/transforms.hpp"
#include "fuzz/input/boxes.hpp"

namespace graze::fuzz::generate {
namespace {

SceneCase walk_among(const std::vector<Placed>& bodies, Placed walker, Point by) {
    return {.shapes = bodies_of(bodies), .queries = {{{std::move(walker)}, {}, false, by}}};
}

SceneCase slanted(SceneCase scene, Choices& choices) {
    const Point heading = pythagorean_vector(choices);
    spin(Numbers(scene), heading, choices.pick({1, 1, 10}));
    return scene;
}

/// A hair, or one time in four nothing.
double spare_room(Choices& choices, int least_halvings, int most_halvings) {
    return choices.one_in(4) ? 0 : std::abs(hair(choices, least_halvings, most_halvings));
}

/// A disc or a point, between a floor and a ceiling that meet at a small angle.
SceneCase into_a_wedge(Choices& choices) {
    const double radius = choices.pick({0.0, 1.0});
    const double slope = std::abs(hair(choices, 2, 48));
    const Point start{0, radius + slope * choices.pick({0.0, 1.0, 2.0, 3.5})};
    const Placed floor{Segment{{-2, 0}, {8, 0}}};
    const Placed ceiling{Segment{{-2, 2 * radius + 6 * slope}, {8, 2 * radius - 4 * slope}}};
    const Placed walker{Circle{{}, radius, radius > 0 && choices.one_in(2)}, {start}};
    return slanted(walk_among({floor, ceiling}, walker, {8, choices.pick({0.0, -1.0, 1.0})}), choices);
}

/// With a few ulps to spare, or less, and perhaps far from the origin.
SceneCase along_a_tight_passage(Choices& choices) {
    const double half = 1 + spare_room(choices, 34, 54);
    const auto walker = choices.pick<Geometry>({Circle{{}, 1, true}, Circle{{}, 1}});
    SceneCase scene =
        slanted(walk_among({{Segment{{-2, half}, {9, half}}}, {Segment{{-2, -half}, {9, -half}}}}, {walker},
                           {1 + 5 * choices.fraction(), choices.pick({0.0, 0.0, 0.5})}),
                choices);
    const double reach = choices.pick({0, 10, 30'000});
    const Point far = lattice_point(choices) * reach;
    for (Body& body : scene.shapes) body.shape.pose.at = far;
    scene.queries.front().shape.pose.at = far;
    return scene;
}

/// The walker touches one side of a slanted passage and presses the other, which closes in by a hair.
SceneCase along_a_narrowing_passage(Choices& choices) {
    const double spare = std::abs(hair(choices, 38, 43));
    const Segment side{{-2, 1 + 3 * spare}, {10, 1 - 3 * spare}};
    const Placed walker{Circle{{}, 1, true}};
    return slanted(walk_among({{Segment{{-2, -1}, {10, -1}}}, {side}}, walker, {8, choices.pick({0.0, 1.0})}),
                   choices);
}

/// The straight way passes one tip or two by less than the rounding of its end.
SceneCase past_close_tips(Choices& choices) {
    const Point by{1 + choices.fraction(), 1 + choices.fraction()};
    std::vector<Placed> tips;
    for (const double side : {1.0, -1.0}) {
        const Point out = left_of(by) * side;
        if (!choices.one_in(4)) tips.push_back({Segment{out * std::abs(hair(choices, 54, 62)), out}});
    }
    return walk_among(tips, {Point{}, {by * -choices.pick({0.25, 0.125, 0x1p-5})}}, by);
}

/// Up to three bodies touch the corners of the walker, within about the tolerance of a touch.
SceneCase among_near_corners(Choices& choices) {
    const auto walker = choices.pick<Ring>({ring_of({{-1, -1}, {1, 1}}),
                                            {{1, 1}, {0, 0}, {1, -1}},
                                            {{-1, 0}, {1, -1}, {1, 1}, {0, 2}},
                                            {{-1, 0}, {2, 0}}});
    std::vector<Placed> bodies;
    for (int left = choices.between(1, 3); left > 0; --left) {
        const Point corner = choices.pick(walker);
        const Point out = or_x_axis(corner * 2 - (walker[0] + walker[walker.size() / 2]));
        Placed body = shape_above(choices);
        spin(Numbers(body), std::abs(out.x) > std::abs(out.y) ? Point{0, out.x > 0 ? -1.0 : 1.0}
                                                              : Point{out.y > 0 ? 1.0 : -1.0, 0});
        const Point off = lattice_point(choices);
        bodies.push_back(shifted(std::move(body), corner + off * hair(choices, 34, 46)));
    }
    const bool open = walker.size() > 2 && choices.one_in(2);
    return walk_among(bodies, {Polygon{{walker}, open}}, lattice_point(choices));
}

/// Only a sliver of a face is in the way, where a peg keeps the walker from the rest of that face. A wall may
/// turn it again.
SceneCase onto_a_sliver_of_a_face(Choices& choices) {
    const double sliver = std::abs(hair(choices, 38, 44));
    std::vector<Placed> bodies{{Point{0.5, -1}}, {Polygon{{{{1, 0}, {3, 0}, {0.5 + sliver, 1}}}}}};
    if (choices.one_in(2)) bodies.push_back({Segment{{-3, 0}, {-1, 4}}});
    const Placed walker{Polygon{{{{1, 1}, {0, 0}, {1, -1}}}, choices.one_in(4)},
                        {{choices.pick({0.0, 0.75 * sliver - 0.5}), 0}}};
    return walk_among(bodies, walker, {-1.0 * choices.between(1, 6), choices.pick({0.0, 0.0, -0.25})});
}

/// A tip touches a face a hair from its end, and a disc on the other side keeps it from going along that
/// face.
SceneCase under_the_end_of_a_face(Choices& choices) {
    const double sliver = std::abs(hair(choices, 38, 46));
    const Placed above{Polygon{{{{1, 3}, {-2, 4}, {0, 2}}}}, {{-sliver, -sliver}}};
    const Placed walker{Polygon{{{{-1, 0}, {1, -1}, {1, 1}, {0, 2}}}, true}};
    return walk_among({{Circle{{2, 1}, 1}}, above}, walker, {choices.pick({-1.0, -0.5, 0.0}), 2});
}

/// A corner starts a hair over the very end of a floor, and passes it or not.
SceneCase off_the_end_of_a_floor(Choices& choices) {
    const double height = std::abs(hair(choices, 41, 50));
    const Placed walker{Polygon{{{{}, {-5, 2}, {-5, 1}}}, choices.one_in(2)},
                        {{height * choices.pick({0.0, 0.125, 2.0}), height}}};
    const Placed floor = choices.one_in(2) ? Placed{Segment{{}, {5, 0}}} : Placed{Point{}};
    return walk_among({floor}, walker, {-1.0 * choices.between(0, 2), -1});
}

/// An open box lands, often right over a tile, and goes on under a ceiling that leaves it little or no room.
SceneCase under_a_low_ceiling(Choices& choices) {
    const double floor = choices.pick({0.0, 0.3, 0.1, 1.7});
    const double height = choices.pick({1.0, 0.7, 0.3});
    const double ceiling = floor + height + spare_room(choices, 41, 47);
    const auto box = [](Point min, Point max) { return Placed{Polygon{{ring_of({min, max})}}}; };
    const Placed walker{Polygon{{ring_of({{0, -height / 2}, {1, height / 2}})}, true},
                        {{choices.pick({-1.0, -1.0, -0.5}), floor + height / 2 + 1}}};
    return walk_among({box({0, floor - 1}, {1, floor}), box({1, floor - 1}, {8, floor}),
                       box({3, ceiling}, {8, ceiling + 1})},
                      walker, {6, -6});
}

/// A segment lands flat on another, and may run into a wall that leans over it.
SceneCase onto_a_thin_floor(Choices& choices) {
    const double side = choices.sign();
    const Segment wall{{3 * side, -1}, {side * choices.pick({3, 1, 1, 6}), 2}};
    const Placed walker{Segment{{-1, 0}, {1, 0}}, {{0, choices.pick({1.0, 0x1p-50})}}};
    SceneCase scene = walk_among({{Segment{{-6, 0}, {6, 0}}}, {wall}}, walker,
                                 {side * choices.pick({0, 4, 4}), choices.pick({-4.0, -4.0, 0x1p-20})});
    return choices.one_in(2) ? slanted(std::move(scene), choices) : scene;
}

}  // namespace

SceneCase directed_walk(Choices& choices) {
    SceneCase scene = choices.weighted<SceneCase (*)(Choices&)>({{2, into_a_wedge},
                                                                 {1, along_a_tight_passage},
                                                                 {1, along_a_narrowing_passage},
                                                                 {1, past_close_tips},
                                                                 {4, among_near_corners},
                                                                 {1, onto_a_sliver_of_a_face},
                                                                 {1, under_the_end_of_a_face},
                                                                 {1, off_the_end_of_a_floor},
                                                                 {1, under_a_low_ceiling},
                                                                 {1, onto_a_thin_floor}})(choices);
    stretch_range(Numbers(scene), choices);
    return scene;
}

}  // namespace graze::fuzz::generate
