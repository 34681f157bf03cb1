// Adds, resizes and growth. Each attempt either succeeds or leaves its request waiting.
#include <utility>

#include "core/sim/engine.hpp"
#include "core/src/numeric/box.hpp"

namespace graze::sim {

void Simulation::Engine::play_scripted() {
    const std::size_t rank = played_++;
    if (std::holds_alternative<Resize>(scripted(rank).change)) {
        if (last_resize_ && waiting_.erase(*last_resize_) > 0)
            pending_.cancel({Request::Kind::scripted, *last_resize_});
        last_resize_ = rank;
    }
    waiting_.insert(rank);
    if (const auto* spawn = std::get_if<Spawn>(&scripted(rank).change)) {
        std::list<std::size_t>& queue = spawn_queues_[spawn_point_of(*spawn)];
        queue.push_back(rank);
        if (queue.size() > 1) return;
    }
    attempt({Request::Kind::scripted, rank});
}

Simulation::Engine::SpawnPoint Simulation::Engine::spawn_point_of(const Spawn& spawn) const {
    const bool is_disc = first_part(scenario_.body, 1, {}).figure == PartKind::disc;
    const Turn turn = is_disc ? Turn{} : spawn.turn;
    return {spawn.at.x, spawn.at.y, turn.p, turn.q};
}

void Simulation::Engine::attempt_next_at(const SpawnPoint& place) {
    const auto queue = spawn_queues_.find(place);
    queue->second.pop_front();
    if (!queue->second.empty()) return attempt({Request::Kind::scripted, queue->second.front()});
    spawn_queues_.erase(queue);
}

void Simulation::Engine::attempt(Request request) {
    if (request.kind == Request::Kind::growth) return attempt_growth(static_cast<BodyIndex>(request.number));
    const auto& change = scripted(request.number).change;
    if (const auto* spawn = std::get_if<Spawn>(&change)) return attempt_spawn(request.number, *spawn);
    attempt_resize(request.number, std::get<Resize>(change).box);
}

void Simulation::Engine::postpone(Request request, const Blocker& blocker) {
    if (!units_.resolves_radius()) fail(SimulationError::Cause::too_small, {blocker.body});
    pending_.add(request, blocker);
    outdated_.push_back(blocker.body);
}

/// At once, since the next attempt may be for the same place.
void Simulation::Engine::update_fat_box(BodyIndex body) { state_.fat_boxes.update(state_.proxy(body)); }

void Simulation::Engine::attempt_spawn(std::size_t rank, const Spawn& spawn) {
    const Part part = first_part(scenario_.body, units_.length(scenario_.radius), spawn.turn);
    const Box extent = extent_of(part, state_.walls.gap);
    const Trajectory place = Trajectory::resting(units_.place(spawn.at));
    if (!state_.walls.hold(extent, place.start())) return wait_for_walls(rank, part, place.start());
    if (const auto blocker = pending_.blocking_body(place, part, std::nullopt))
        return postpone({Request::Kind::scripted, rank}, *blocker);

    waiting_.erase(rank);
    state_.bodies.push_back({.trajectory = place,
                             .reach = part.size,
                             .outline = {part},
                             .extent = extent,
                             .stated_velocity = spawn.velocity,
                             .turn = spawn.turn});
    launch(body_count() - 1);
    update_fat_box(body_count() - 1);
    attempt_next_at(spawn_point_of(spawn));
}

/// For an add that the walls do not hold. One that crosses a wall at 0 waits for ever.
void Simulation::Engine::wait_for_walls(std::size_t rank, const Part& part, Point at) {
    const Box extent = extent_of(part, units_.resolves_radius() ? state_.walls.gap : 0);
    if (state_.walls.hold(extent, at)) fail(SimulationError::Cause::too_small, {body_count()});
    if (!Walls{{infinity, infinity}}.hold(extent, at)) return;
    const std::size_t axis = Walls{{state_.walls.corner.x, infinity}}.hold(extent, at) ? 1 : 0;
    outside_[axis].emplace((at + extent.max).*axes[axis], rank);
}

void Simulation::Engine::attempt_resize(std::size_t rank, Point box) {
    const Walls walls{units_.box(box), state_.walls.gap};
    if (const auto blocker = pending_.body_outside(walls))
        return postpone({Request::Kind::scripted, rank}, *blocker);

    waiting_.erase(rank);
    lazy_.note_walls(walls);
    state_.walls = walls;
    box_ = box;
    step_.resized = true;
    attempt_all_after_resize();
}

void Simulation::Engine::attempt_all_after_resize() {
    std::vector<std::size_t> ranks;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        auto& waiting = outside_[axis];
        while (!waiting.empty() && waiting.begin()->first <= state_.walls.corner.*axes[axis])
            ranks.push_back(waiting.extract(waiting.begin()).mapped());
    }
    std::ranges::sort(ranks);
    for (const std::size_t rank : ranks) attempt({Request::Kind::scripted, rank});
    for (const BodyIndex body : std::exchange(growing_, {})) attempt_growth(body);
}

// What a part waits for depends on its body's trajectory, so this follows every change of that.
void Simulation::Engine::attempt_growth(BodyIndex body) {
    MovingBody& moving = state_.bodies[body];
    const Request request{Request::Kind::growth, body};
    while (moving.outline.count < parts_at(scenario_.body, moving.generation)) {
        pending_.cancel(request);
        growing_.insert(body);
        const Part part = moving.outline.part.descendant(moving.outline.count);
        const Box extent = extent_of(part, state_.walls.gap);
        if (!state_.walls.hold(extent, moving.trajectory.at(state_.now)))
            return postpone(request, {body, OutsideWalls{state_.walls, extent}});
        if (const auto blocker = pending_.blocking_body(moving.trajectory, part, body))
            return postpone(request, *blocker);

        growing_.erase(body);
        lazy_.note_change(body);
        ++moving.outline.count;
        moving.extent = exact::merged(moving.extent, extent);
        moving.reach = std::max(moving.reach, length(part.at) + part.size);
        note_change(body);
        update_fat_box(body);
    }
}

}  // namespace graze::sim
