#include "fuzz/generate/contacts.hpp"

#include <algorithm>

#include "fuzz/generate/moving_scenes.hpp"
#include "fuzz/generate/overlaps.hpp"
#include "fuzz/generate/plane.hpp"
#include "fuzz/generate/sweeps.hpp"
#include "fuzz/generate/tile_maps.hpp"
#include "fuzz/generate/transforms.hpp"
#include "fuzz/input/buffers.hpp"

namespace graze::fuzz::generate {
namespace {

Point any_step(PairCase& pair, Choices& choices) {
    const Point way{1.0 * choices.between(-3, 3), 1.0 * choices.between(-3, 3)};
    return way * Numbers(pair.a.geometry).size() * choices.pick({0.125, 1.0});
}

Problem still_overlap(Choices& choices, const ShapeConstraints& favoured) {
    return any_overlap(choices, favoured);
}

/// Only a slide has a free position.
Problem close_slide(Choices& choices, const ShapeConstraints& favoured) {
    SweepCase sweep = close_sweep(choices, favoured);
    while (!std::holds_alternative<Slide>(sweep.motion)) sweep = close_sweep(choices, favoured);
    return sweep;
}

Problem starting_in_contact(Choices& choices, const ShapeConstraints& favoured) {
    PairCase pair = without_clearance(any_overlap(choices, favoured));
    close_if_intricate(pair.a);
    close_if_intricate(pair.b);
    const Point step = any_step(pair, choices);
    return SweepCase{pair.a, pair.b, choices.one_in(4) ? Motion(Swing{step, {2, 1}}) : Slide{step}};
}

/// One shape of an overlap escapes from the members and copies of the other, or walks among them.
Problem among_any_shapes(Choices& choices, const ShapeConstraints& favoured) {
    PairCase pair = any_overlap(choices, favoured);
    close_if_intricate(pair.a);
    close_if_intricate(pair.b);
    Query query{{pair.a}};
    query.escape = !choices.one_in(3);
    if (!query.escape) query.walk = any_step(pair, choices);
    return SceneCase{.shapes = tied_with(pair.b, choices), .queries = {query}, .within = pair.within};
}

Problem on_tiles(Choices& choices, const ShapeConstraints& /*favoured*/) { return any_tile_map(choices); }

}  // namespace

Problem any_contact(Choices& choices, const ShapeConstraints& favoured) {
    choices.add_buffers(choices.one_in(2) && favoured.allows_buffers());
    const auto weight = [&](std::size_t most, const oracle::Asks& asks) {
        return favoured.allows(asks) ? most : 0;
    };
    const std::size_t of_scenes = std::max(weight(1, {QueryKind::escape}), weight(1, {QueryKind::walk}));
    Problem problem = choices.weighted<Problem (*)(Choices&, const ShapeConstraints&)>(
        {{12, still_overlap},
         {weight(2, {QueryKind::slide}), close_slide},
         {weight(1, {QueryKind::slide, QueryKind::depth}), starting_in_contact},
         {2 * of_scenes, among_any_shapes},
         {5 * of_scenes, on_tiles}})(choices, favoured);
    stretch_if_small(Numbers(problem), choices);
    return problem;
}

}  // namespace graze::fuzz::generate
