#pragma once

#include <map>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::draw {

/// Every body of a scene so far, by index, with its latest pose.
struct SceneState {
    std::vector<Body> bodies;
    std::vector<Index> removed;
    std::map<Index, Point> slid_from;  ///< Those that the latest frame moved, if it was continuous.

    /// After the first `frames` frames.
    SceneState(const SceneCase& scene, std::size_t frames) : bodies(scene.shapes) {
        for (std::size_t i = 0; i < frames; ++i) apply(scene.frames[i]);
    }

    void apply(const Frame& frame) {
        removed.insert(removed.end(), frame.remove.begin(), frame.remove.end());
        bodies.insert(bodies.end(), frame.add.begin(), frame.add.end());
        slid_from.clear();
        for (const Move& move : frame.move) {
            Pose& pose = bodies[move.index].shape.pose;
            if (frame.continuous) slid_from.emplace(move.index, pose.at);
            pose = move.pose;
        }
    }

    /// A body as it set out in the latest frame.
    Placed before_sliding(Index index) const {
        Placed shape = bodies[index].shape;
        if (const auto slid = slid_from.find(index); slid != slid_from.end()) shape.pose.at = slid->second;
        return shape;
    }

    /// Rounded.
    Point slide_of(Index index) const {
        const auto slid = slid_from.find(index);
        const Point to = bodies[index].shape.pose.at;
        return slid != slid_from.end() ? Point{to.x - slid->second.x, to.y - slid->second.y} : Point{};
    }
};

}  // namespace graze::draw
