// Drops a scene's bodies, frames, moves, removals, queries and filters.
#include <algorithm>
#include <iterator>
#include <numeric>

#include "core/tools/draw/scene_state.hpp"
#include "fuzz/shrink/shrinker.hpp"

namespace graze::fuzz {
namespace {

SceneCase& scene_of(Trial& trial) { return std::get<SceneCase>(trial.problem); }
const SceneCase& best_scene(const Shrinker& shrinker) { return std::get<SceneCase>(shrinker.best().problem); }

std::size_t bodies_before(const SceneCase& scene, std::size_t frame) {
    return std::accumulate(scene.frames.begin(), scene.frames.begin() + frame, scene.shapes.size(),
                           [](std::size_t sum, const Frame& each) { return sum + each.add.size(); });
}

std::size_t body_count(const SceneCase& scene) { return bodies_before(scene, scene.frames.size()); }

/// Takes their moves and removals with them, and renumbers the rest.
void drop_bodies(SceneCase& scene, const std::vector<bool>& dropped) {
    std::vector<Index> new_index;
    auto thin = [&, next = Index{0}](std::vector<Body>& bodies) mutable {
        std::vector<Body> kept;
        for (Body& body : bodies) {
            if (!dropped[new_index.size()]) kept.push_back(std::move(body));
            new_index.push_back(dropped[new_index.size()] ? next : next++);
        }
        bodies = std::move(kept);
    };
    thin(scene.shapes);
    for (Frame& frame : scene.frames) {
        thin(frame.add);
        std::erase_if(frame.remove, [&](Index index) { return dropped[index]; });
        std::erase_if(frame.move, [&](const Move& move) { return dropped[move.index]; });
        for (Index& index : frame.remove) index = new_index[index];
        for (Move& move : frame.move) move.index = new_index[move.index];
    }
}

void drop_bodies(SceneCase& scene, std::size_t first, std::size_t last) {
    std::vector<bool> dropped(body_count(scene));
    std::fill(dropped.begin() + first, dropped.begin() + last, true);
    drop_bodies(scene, dropped);
}

void drop_frames(SceneCase& scene, std::size_t first, std::size_t last) {
    drop_bodies(scene, bodies_before(scene, first), bodies_before(scene, last));
    scene.frames.erase(scene.frames.begin() + first, scene.frames.begin() + last);
}

/// Starts the scene in the state that its first frames lead to.
void skip_frames(SceneCase& scene, std::size_t count) {
    draw::SceneState state(scene, count);
    std::vector<bool> dropped(body_count(scene));
    for (const Index index : state.removed) dropped[index] = true;
    scene.shapes = std::move(state.bodies);
    scene.frames.erase(scene.frames.begin(), scene.frames.begin() + count);
    drop_bodies(scene, dropped);
}

/// For a frame that removes nothing, and so can do its work in the one before.
void join_to_previous(SceneCase& scene, std::size_t frame) {
    Frame& previous = scene.frames[frame - 1];
    std::ranges::copy(scene.frames[frame].add, std::back_inserter(previous.add));
    std::ranges::copy(scene.frames[frame].move, std::back_inserter(previous.move));
    scene.frames.erase(scene.frames.begin() + frame);
}

void shrink_frames(Shrinker& shrinker) {
    drop_runs(shrinker.budget(), best_scene(shrinker).frames.size(),
              [&](std::size_t first, std::size_t last) {
                  return shrinker.attempt([&](Trial& trial) { drop_frames(scene_of(trial), first, last); });
              });
    for (std::size_t count = best_scene(shrinker).frames.size(); count > 0; count /= 2) {
        if (count > best_scene(shrinker).frames.size()) continue;
        shrinker.attempt([&](Trial& trial) { skip_frames(scene_of(trial), count); });
    }
    for (std::size_t i = 0; i < best_scene(shrinker).frames.size(); ++i) {
        shrinker.attempt([&](Trial& trial) { scene_of(trial).frames[i].continuous = false; });
        shrinker.drop_items([&](Trial & trial) -> auto& { return scene_of(trial).frames[i].move; });
        shrinker.drop_items([&](Trial & trial) -> auto& { return scene_of(trial).frames[i].remove; });
    }
    for (std::size_t i = best_scene(shrinker).frames.size(); i-- > 1;) {
        if (best_scene(shrinker).frames[i].remove.empty())
            shrinker.attempt([&](Trial& trial) { join_to_previous(scene_of(trial), i); });
    }
}

void shrink_filters(Shrinker& shrinker) {
    shrinker.attempt_on_parts([](const Parts& parts) {
        for (Body* body : parts.bodies) body->filter = {};
    });
    shrinker.for_each(&Parts::bodies, [&](std::size_t i) {
        if (shrinker.parts().bodies[i]->filter == Filter{}) return;
        shrinker.attempt_on_parts([&](const Parts& parts) { parts.bodies[i]->filter = {}; });
    });
}

}  // namespace

SceneCase with_only(SceneCase scene, const IndexList& bodies) {
    std::vector<bool> dropped(body_count(scene), true);
    for (const Index index : bodies) dropped.at(index) = false;
    drop_bodies(scene, dropped);
    return scene;
}

void shrink_scene(Shrinker& shrinker) {
    // Bodies go first, since every later attempt is the cheaper for it.
    drop_runs(shrinker.budget(), body_count(best_scene(shrinker)), [&](std::size_t first, std::size_t last) {
        return shrinker.attempt([&](Trial& trial) { drop_bodies(scene_of(trial), first, last); });
    });
    shrinker.drop_items([](Trial & trial) -> auto& { return scene_of(trial).queries; });
    shrink_frames(shrinker);
    shrink_filters(shrinker);
}

}  // namespace graze::fuzz
