#include "core/sim/pending_requests.hpp"

#include <algorithm>
#include "core/src/base/counts.hpp"

namespace graze::sim {

std::optional<Blocker> PendingRequests::blocking_body(const Trajectory& trajectory, const Part& wanted,
                                                      std::optional<BodyIndex> owner) {
    const Point place = trajectory.at(state_.now) + wanted.at;
    const FatBoxes::Proxy proxy{.at = place, .reach = wanted.size + state_.collider.slack()};
    for (const BodyIndex body : state_.with_convoys(state_.fat_boxes.query(place, proxy.reach), proxy, 0)) {
        if (body == owner) continue;
        const MovingBody& moving = state_.bodies[body];
        const Part relative_part = wanted.moved(offset_at(state_.now, trajectory, moving.trajectory));
        if (const std::optional<Part> obstacle = state_.collider.obstacle({relative_part}, moving.outline))
            return Blocker{body, BlockingPart{trajectory, wanted, *obstacle}};
    }
    return std::nullopt;
}

std::optional<Blocker> PendingRequests::body_outside(const Walls& walls) const {
    std::optional<Blocker> slowest;
    double longest = -1;
    for (auto body = lazy_.next_near(walls, 0); body && longest < infinity;
         body = lazy_.next_near(walls, *body + 1)) {
        const MovingBody& moving = state_.bodies[*body];
        const Point at = moving.trajectory.at(state_.now);
        if (walls.hold(moving.extent, at)) continue;
        const double time = walls.time_to_enter(moving.extent, at, moving.trajectory.velocity);
        if (time > longest) slowest = Blocker{*body, OutsideWalls{walls, moving.extent}};
        longest = std::max(longest, time);
    }
    return slowest;
}

void PendingRequests::add(Request request, const Blocker& blocker) {
    blocked_by_[request] = blocker.body;
    schedule(queues_[blocker.body].emplace_back(Entry{request, blocker}));
}

void PendingRequests::cancel(Request request) {
    const auto found = blocked_by_.extract(request);
    if (!found) return;
    std::erase_if(queues_[found.mapped()], [&](const Entry& entry) { return entry.request == request; });
    lazy_.mark(found.mapped());
}

void PendingRequests::reschedule(BodyIndex body) {
    exact::count_steps(20 * queues_[body].size());
    for (Entry& entry : queues_[body]) schedule(entry);
}

void PendingRequests::schedule(Entry& entry) {
    const Trajectory& trajectory = state_.bodies[entry.blocker.body].trajectory;
    entry.due = entry.nearly_due = never;
    if (const auto* outside = std::get_if<OutsideWalls>(&entry.blocker.cause)) {
        const double time =
            outside->walls.time_to_enter(outside->extent, trajectory.at(state_.now), trajectory.velocity);
        entry.due = entry.nearly_due = after(state_.now, time);
        return;
    }
    const BlockingPart& overlap = std::get<BlockingPart>(entry.blocker.cause);
    const std::optional<RelativeVelocity> relative =
        RelativeVelocity::of(overlap.trajectory.velocity - trajectory.velocity);
    if (!relative) return;
    const Part relative_part = overlap.wanted.moved(offset_at(state_.now, overlap.trajectory, trajectory));
    const double distance =
        state_.collider.distance_to_clear(relative_part, overlap.obstacle, relative->direction);
    entry.due = after(state_.now, distance / relative->speed);
    entry.nearly_due = after(state_.now, (distance - state_.collider.slack()) / relative->speed);
}

DoubleDouble PendingRequests::next_retry(BodyIndex body) const {
    DoubleDouble first = never;
    for (const Entry& entry : queues_[body]) first = std::min(first, entry.due);
    return first;
}

std::vector<Request> PendingRequests::take_due(BodyIndex body) {
    const auto is_due = [&](const Entry& entry) { return entry.nearly_due <= state_.now; };
    std::vector<Request> due;
    for (const Entry& entry : queues_[body]) {
        if (is_due(entry)) due.push_back(entry.request);
    }
    std::erase_if(queues_[body], is_due);
    for (const Request request : due) blocked_by_.erase(request);
    std::ranges::sort(due);
    return due;
}

}  // namespace graze::sim
