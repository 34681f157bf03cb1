// When bodies move between their fat boxes and the kinetic tree. Either way every body is predicted again, so
// it waits until several times that work has been wasted.
#include <algorithm>
#include <numeric>

#include "core/sim/engine.hpp"

namespace graze::sim {

/// A body is in a convoy if most of its neighbours, and at least a few, have all but the same velocity.
void Simulation::Engine::note_box_exit(BodyIndex body, std::span<const BodyIndex> neighbours) {
    MovingBody& moving = state_.bodies[body];
    const Point velocity = moving.trajectory.velocity;
    const auto alike = static_cast<std::size_t>(std::ranges::count_if(neighbours, [&](BodyIndex other) {
        return 64 * taxicab(state_.bodies[other].trajectory.velocity - velocity) <= taxicab(velocity);
    }));
    moving.is_in_convoy = alike >= 4 && 2 * alike > neighbours.size();
    if (moving.is_in_convoy) convoy_work_ += 16 + neighbours.size();
}

void Simulation::Engine::update_kinetic_tree() {
    const std::size_t patience = 2048 + 64 * std::size_t{body_count()};
    const auto is_slow = [&] { return state_.kinetic_tree.excess() > 8 * patience; };
    if (convoy_work_ > patience) {
        build_kinetic_tree();
        for (BodyIndex body = 0; body < body_count() && !is_slow(); ++body) predict(body);
    }
    if (is_slow()) {
        drop_kinetic_tree();
        predict_outdated();
    }
}

void Simulation::Engine::build_kinetic_tree() {
    std::vector<FatBoxes::Proxy> members;
    double span = (end_ - state_.now).high;
    for (BodyIndex body = 0; body < body_count(); ++body) {
        if (!state_.bodies[body].is_in_convoy) continue;
        state_.fat_boxes.remove(body);
        members.push_back(state_.proxy(body));
        span = std::min(span, taxicab(state_.walls.corner) / taxicab(members.back().velocity));
    }
    state_.kinetic_tree = KineticTree(std::move(members), state_.now, span);
    convoy_work_ = 0;
}

/// Each member gets a fat box when it is predicted.
void Simulation::Engine::drop_kinetic_tree() {
    state_.kinetic_tree = {};
    outdated_.resize(body_count());
    std::iota(outdated_.begin(), outdated_.end(), 0);
}

}  // namespace graze::sim
