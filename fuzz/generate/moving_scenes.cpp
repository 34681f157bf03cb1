#include "fuzz/generate/moving_scenes.hpp"

#include <algorithm>

#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/number_pool.hpp"
#include "fuzz/generate/scenes.hpp"
#include "fuzz/generate/sweeps.hpp"
#include "fuzz/generate/transforms.hpp"

namespace graze::fuzz::generate {
namespace {

/// The oracles sweep every two shapes whose paths come near, so their time grows with the square of this.
constexpr std::size_t most_moves_a_scene = 12;

/// Beyond 2^±100, nothing is settled in plain floating point.
bool is_affordable(SceneCase& scene) {
    const Numbers numbers(scene);
    const auto is_extreme = [](const double* number) {
        return *number != 0 && std::abs(std::ilogb(*number)) > 100;
    };
    const bool has_extremes = std::ranges::any_of(numbers.lengths(), is_extreme) ||
                              std::ranges::any_of(numbers.components(), is_extreme);
    return numbers.points.size() <= (has_extremes ? 40 : 250);
}

/// From one shape's place towards another's, or about one. On a lattice that makes grazes and ties.
Query aimed_cast(const std::vector<Body>& shapes, Choices& choices) {
    const Point start = choices.pick(shapes).shape.pose.at;
    const Point aim = choices.pick(shapes).shape.pose.at;
    Query cast{choices.pick(shapes)};
    if (choices.one_in(2)) cast.shape = {Point{}};
    const Point way = choices.one_in(2) ? aim - start : Point{(aim - start).x, 0};
    cast.shape.pose.at = aim - way * choices.pick({1.0, 2.0, 1.5, 8.0});
    if (choices.one_in(3)) {
        cast.motion = Swing{start, any_turn(choices), choices.one_in(2)};
    } else {
        cast.motion = Slide{way * choices.pick({1.0, 2.0, 16.0})};
    }
    return cast;
}

/// An ordinary scene, set in motion.
SceneCase crowd(Choices& choices) {
    SceneCase scene = any_scene(choices);
    while (scene.shapes.size() < 2 || !is_affordable(scene)) scene = any_scene(choices);
    Problem tamed = std::move(scene);
    oracle::for_each_shape(tamed, close_if_intricate);
    scene = std::get<SceneCase>(std::move(tamed));

    std::size_t moves_left = most_moves_a_scene;
    for (Frame& frame : scene.frames) {
        frame.continuous = frame.move.size() <= moves_left && !choices.one_in(3);
        if (frame.continuous) moves_left -= frame.move.size();
    }
    for (int casts = choices.between(1, 3); casts > 0; --casts) {
        const Query cast = aimed_cast(scene.shapes, choices);
        scene.queries.insert(
            scene.queries.begin() + static_cast<std::ptrdiff_t>(choices.below(scene.queries.size() + 1)),
            cast);
    }
    return scene;
}

/// A close sweep as a cast. A slide is also shared out between the two shapes in a continuous frame.
SceneCase planted(Choices& choices, const ShapeConstraints& constraints) {
    const bool is_ray = constraints.queries && constraints.allows(QueryKind::ray) &&
                        (!constraints.allows(QueryKind::cast) || choices.one_in(2));
    const SweepCase sweep =
        close_sweep(choices, constraints.on_bodies(), is_ray ? MoverKind::ray : MoverKind::any);
    SceneCase scene{.shapes = tied_with(sweep.b, choices), .queries = {{{sweep.a}, sweep.motion}}};
    if (const auto* slide = std::get_if<Slide>(&sweep.motion);
        slide != nullptr && constraints.allows(QueryKind::continuous)) {
        const auto share = choices.pick({1.0, 1.0, 0.5, 0.0, 3.0});
        const auto b = static_cast<Index>(scene.shapes.size());
        const auto moved = [&](Pose pose, double times) {
            return Pose{pose.at + slide->by * times, pose.turn};
        };
        scene.frames = {{.add = {{sweep.b}, {sweep.a}}},
                        {.move = {{b + 1, moved(sweep.a.pose, share)}, {b, moved(sweep.b.pose, share - 1)}},
                         .continuous = true},
                        {.remove = {b, b + 1}}};
        // With no frame between, the shapes slide as soon as they are added.
        if (choices.one_in(2)) std::swap(scene.frames[0].add, scene.frames[1].add);
    }
    // Slots that are used again give ids that are not in the order of the indices.
    if (choices.one_in(3) && !scene.shapes.empty())
        scene.frames.push_back({.remove = {0}, .add = {scene.shapes.front()}});
    if (!constraints.limits_numbers()) stretch_if_small(Numbers(scene), choices);
    return scene;
}

}  // namespace

std::vector<Body> tied_with(const Placed& shape, Choices& choices) {
    std::vector<Body> rivals;
    const auto* collection = std::get_if<Collection>(&shape.geometry);
    if (collection != nullptr && !choices.one_in(4)) {
        for (const Placed& member : collection->members) rivals.push_back({posed(member, shape.pose)});
    } else {
        rivals.push_back({shape});
    }
    for (int count = choices.between(0, 2); count > 0; --count) {
        Placed rival = choices.one_in(2) ? shape : Placed{Collection{{shape}}};
        if (choices.one_in(2)) nudge(Numbers(rival), choices);
        rivals.insert(choices.one_in(2) ? rivals.begin() : rivals.end(), {std::move(rival)});
    }
    return rivals;
}

SceneCase moving_scene(Choices& choices, const ShapeConstraints& constraints) {
    SceneCase scene =
        choices.one_in(constraints.queries ? 16 : 2) ? crowd(choices) : planted(choices, constraints);
    make_valid(Numbers(scene));
    for (Query& query : scene.queries) {
        if (query.motion) make_writable(*query.motion);
    }
    return scene;
}

Problem any_motion(Choices& choices, const ShapeConstraints& constraints) {
    const bool has_sweeps = constraints.allows(QueryKind::slide) || constraints.allows(QueryKind::swing);
    const bool has_scenes = constraints.allows(QueryKind::ray) || constraints.allows(QueryKind::cast) ||
                            constraints.allows(QueryKind::continuous);
    const bool is_scene = has_scenes && (choices.one_in(10) || !has_sweeps);
    return is_scene ? Problem(moving_scene(choices, constraints)) : any_sweep(choices, constraints);
}

}  // namespace graze::fuzz::generate
