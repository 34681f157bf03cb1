#pragma once

#include <vector>

#include "core/model/case.hpp"

namespace graze::draw {

/// Every body of a scene so far, by index, with its latest pose.
struct SceneState {
    std::vector<Body> bodies;
    std::vector<Index> removed;

    /// After the first `frames` frames.
    SceneState(const SceneCase& scene, std::size_t frames) : bodies(scene.shapes) {
        for (std::size_t i = 0; i < frames; ++i) apply(scene.frames[i]);
    }

    void apply(const Frame& frame) {
        removed.insert(removed.end(), frame.remove.begin(), frame.remove.end());
        bodies.insert(bodies.end(), frame.add.begin(), frame.add.end());
        for (const Move& move : frame.move) bodies[move.index].shape.pose = move.pose;
    }
};

}  // namespace graze::draw
