// Cases on a grid: of bodies, or of pixels.
#include "fuzz/generate/directed/directed.hpp"
#include "fuzz/generate/directed/pieces.hpp"
#include "fuzz/generate/lattices.hpp"
#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/transforms.hpp"
#include "fuzz/input/boxes.hpp"

namespace graze::fuzz::generate {
namespace {

/// No number of the disc is short, and yet its rim passes within a few ulps of a pixel's centre.
TerrainCase rim_through_a_center(Choices& choices) {
    const Point at{choices.fraction(), choices.fraction()};
    const double radius = 1 + 2 * choices.fraction();
    const Point center = Point{3.5, 3.5} - at - with_length(or_x_axis(lattice_point(choices)), radius);
    return {Mask(8, 8), {PaintStep{{Circle{center, radius, choices.one_in(2)}, {at}}}}};
}

/// A disc lies across two tiles, each with one solid pixel that it may hit.
TerrainCase disc_across_two_tiles(Choices& choices) {
    const double radius = 1 + 3 * choices.fraction();
    const auto disc =
        choices.pick<Geometry>({Circle{{64, 2}, radius}, buffered(Circle{{64, 2}, 1}, radius - 1)});
    TerrainCase terrain{Mask(72, 4), {QueryStep{{disc}}}};
    for (const int first : {56, 64})
        terrain.terrain.set({first + choices.between(0, 7), choices.between(0, 3)}, true);
    return terrain;
}

/// A cast starts in a few more solid pixels than give it a normal.
TerrainCase cast_from_deep_inside(Choices& choices) {
    const Point size{32, 1.0 * choices.between(33, 34)};
    return {Mask(34, 36),
            {PaintStep{{Polygon{{ring_of({{}, size})}}}},
             QueryStep{{Polygon{{ring_of({{-1, -1}, {35, 37}})}}}, Slide{lattice_point(choices)}}}};
}

}  // namespace

/// Copies of a shape that is centred on its origin fill the cells of a grid, but for gaps and overlaps of one
/// scale. So their boxes tie in the broadphase's steps, and their inner discs all but touch.
SceneCase directed_scene(Choices& choices) {
    const auto box = [](double half) { return Polygon{{ring_of({{-half, -half}, {half, half}})}}; };
    const auto shape =
        choices.pick<Geometry>({box(1), box(1), buffered(box(0x1p-10), 1 - 0x1p-10), Circle{{}, 1}});
    // Only slanted neighbours that miss have boxes that overlap.
    const Turn turn =
        std::holds_alternative<Polygon>(shape) ? choices.pick<Turn>({{1, 0}, {1, 1}, {2, 1}}) : Turn{2, 1};
    const double jitter = choices.one_in(2) ? hair(choices, 10, 30) : hair(choices, 22, 28);
    const int side = choices.between(2, 8);
    SceneCase scene;
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        const Point off{choices.signed_fraction(), choices.signed_fraction()};
        const Body body{{shape, {turned(Point{2.0 * (i % side), 2.0 * row} + off * jitter, turn), turn}}};
        scene.shapes.insert(scene.shapes.begin() + choices.between(0, i), body);
    }
    if (choices.one_in(2)) spin(Numbers(scene), {1 + choices.fraction(), 0});
    stretch_range(Numbers(scene), choices);
    return scene;
}

TerrainCase directed_terrain(Choices& choices) {
    return choices.weighted<TerrainCase (*)(Choices&)>(
        {{10, rim_through_a_center}, {10, disc_across_two_tiles}, {1, cast_from_deep_inside}})(choices);
}

}  // namespace graze::fuzz::generate
