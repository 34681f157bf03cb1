#include "bench/frame/script.hpp"

namespace graze::bench {

std::size_t bodies_in(const SceneCase& scene) {
    std::size_t count = scene.shapes.size();
    for (const Frame& frame : scene.frames) count += frame.add.size();
    return count;
}

Script script_of(const SceneCase& scene, std::size_t frames) {
    Script script;
    const auto arrivals = [&](const std::vector<Body>& bodies) {
        std::vector<Arrival> added;
        for (const Body& body : bodies) {
            added.push_back({script.shapes.size(), body.shape.pose, body.filter});
            script.shapes.push_back(body.shape.geometry);
        }
        return added;
    };
    script.loop.push_back({.restart = true, .add = arrivals(scene.shapes)});
    for (std::size_t i = 0; i < frames; ++i) {
        const Frame& frame = scene.frames[i];
        script.loop.push_back({.remove = frame.remove, .add = arrivals(frame.add), .move = frame.move});
    }
    return script;
}

}  // namespace graze::bench
