#include "core/sim/recording.hpp"

#include "core/sim/body_geometry.hpp"

namespace graze::sim {

void Recording::take(const Simulation& simulation) {
    Frame frame;
    entries_.resize(simulation.body_count());
    for (std::uint32_t body = 0; body < entries_.size(); ++body)
        note(entries_[body], simulation.body(body), frame);
    if (scene_) {
        scene_->frames.push_back(std::move(frame));
    } else {
        scene_ = {.shapes = std::move(frame.add)};
    }
}

void Recording::note(Entry& entry, const BodySnapshot& snapshot, Frame& frame) {
    const Pose pose{snapshot.state.at, snapshot.turn};
    if (snapshot.outline != entry.outline) {
        if (entry.outline != 0) frame.remove.push_back(entry.index);
        frame.add.push_back({{outline_of(kind_, radius_, snapshot.outline), pose}});
        entry.index = next_index_++;
    } else if (pose.at != entry.at) {
        frame.move.push_back({entry.index, pose});
    }
    entry = {entry.index, snapshot.outline, pose.at};
}

}  // namespace graze::sim
