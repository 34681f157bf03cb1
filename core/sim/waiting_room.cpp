#include "core/sim/waiting_room.hpp"

#include <algorithm>

namespace graze::sim {

std::optional<Hindrance> WaitingRoom::body_in_the_way(const Path& path, const Part& wanted,
                                                      std::optional<Number> owner) {
    const Point place = path.at(arena_.now) + wanted.at;
    for (const Number body : arena_.territories.near(place, wanted.size + arena_.collider.slack())) {
        if (body == owner) continue;
        const Mover& mover = arena_.bodies[body];
        const Part seen = wanted.moved(offset_at(arena_.now, path, mover.path));
        if (const std::optional<Part> obstacle = arena_.collider.obstacle({seen}, mover.outline))
            return Hindrance{body, Overlap{path, wanted, *obstacle}};
    }
    return std::nullopt;
}

std::optional<Hindrance> WaitingRoom::body_outside(const Walls& walls) const {
    std::optional<Hindrance> slowest;
    double longest = -1;
    for (Number body = 0; body < arena_.bodies.size() && longest < infinity; ++body) {
        const Mover& mover = arena_.bodies[body];
        const Point at = mover.path.at(arena_.now);
        if (walls.hold(mover.extent, at)) continue;
        const double time = walls.time_to_enter(mover.extent, at, mover.path.drift);
        if (time > longest) slowest = Hindrance{body, Overhang{walls, mover.extent}};
        longest = std::max(longest, time);
    }
    return slowest;
}

void WaitingRoom::add(Wish wish, const Hindrance& hindrance) {
    waits_behind_[wish] = hindrance.body;
    reckon(queues_[hindrance.body].emplace_back(Wait{wish, hindrance}));
}

void WaitingRoom::cancel(Wish wish) {
    if (const auto found = waits_behind_.extract(wish))
        std::erase_if(queues_[found.mapped()], [&](const Wait& wait) { return wait.wish == wish; });
}

void WaitingRoom::reckon_again(Number body) {
    for (Wait& wait : queues_[body]) reckon(wait);
}

void WaitingRoom::reckon(Wait& wait) {
    const Path& path = arena_.bodies[wait.hindrance.body].path;
    wait.due = wait.nearly_due = never;
    if (const auto* overhang = std::get_if<Overhang>(&wait.hindrance.cause)) {
        const double time = overhang->walls.time_to_enter(overhang->extent, path.at(arena_.now), path.drift);
        wait.due = wait.nearly_due = after(arena_.now, time);
        return;
    }
    const Overlap& overlap = std::get<Overlap>(wait.hindrance.cause);
    const std::optional<Course> course = Course::of(overlap.path.drift - path.drift);
    if (!course) return;
    const Part seen = overlap.wanted.moved(offset_at(arena_.now, overlap.path, path));
    const double distance = arena_.collider.distance_to_clear(seen, overlap.obstacle, course->way);
    wait.due = after(arena_.now, distance / course->speed);
    wait.nearly_due = after(arena_.now, (distance - arena_.collider.slack()) / course->speed);
}

Fine WaitingRoom::opening(Number body) const {
    Fine first = never;
    for (const Wait& wait : queues_[body]) first = std::min(first, wait.due);
    return first;
}

std::vector<Wish> WaitingRoom::take_due(Number body) {
    const auto is_due = [&](const Wait& wait) { return wait.nearly_due <= arena_.now; };
    std::vector<Wish> due;
    for (const Wait& wait : queues_[body]) {
        if (is_due(wait)) due.push_back(wait.wish);
    }
    std::erase_if(queues_[body], is_due);
    for (const Wish wish : due) waits_behind_.erase(wish);
    std::ranges::sort(due);
    return due;
}

}  // namespace graze::sim
