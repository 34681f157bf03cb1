#include "core/sim/forecast.hpp"

#include <algorithm>

namespace graze::sim {
namespace {

double time_between(Fine start, Fine end) { return end == never ? infinity : (end - start).rounded; }

}  // namespace

Event Forecaster::next_event(Number body, Event known) {
    const Mover& mover = arena_.bodies[body];
    const Territories::Tenant tenant = arena_.tenant(body);
    const std::span<const Number> neighbours = arena_.territories.settle(tenant);
    // In a large crowd each neighbour is a cache miss, and these overlap.
    for (const Number other : neighbours) {
        __builtin_prefetch(&arena_.bodies[other].path);
        __builtin_prefetch(&arena_.bodies[other].reach);
    }
    const Fine leaving = after(arena_.now, arena_.territories.time_to_leave(tenant));
    if (leaving < known.time) known = {leaving, Event::Kind::border};
    look_for_walls(mover, tenant.at, known);

    list_approaches(tenant, neighbours, time_between(arena_.now, known.time));
    for (const auto& [delay, other] : approaches_) {
        const Fine start = after(arena_.now, delay);
        if (start >= known.time) break;
        look_for_meeting(body, other, start, known);
    }
    return known;
}

void Forecaster::look_for_walls(const Mover& body, Point at, Event& first) const {
    for (const Axis axis : axes) {
        const Fine time =
            after(arena_.now, arena_.walls.time_to_reach(body.extent, at, body.path.drift, axis));
        if (time >= first.time) continue;
        first = {time, Event::Kind::wall};
        first.normal.*axis = body.path.drift.*axis < 0 ? 1 : -1;
    }
}

void Forecaster::list_approaches(const Territories::Tenant& tenant, std::span<const Number> neighbours,
                                 double within) {
    approaches_.clear();
    for (const Number other : neighbours) {
        const Mover& mover = arena_.bodies[other];
        const std::optional<Course> course = Course::of(tenant.drift - mover.path.drift);
        if (!course) continue;
        const Point offset = tenant.at - mover.path.at(arena_.now);
        const std::optional<Stretch> near = stretch_within(tenant.reach + mover.reach, offset, course->way);
        if (near && near->from / course->speed <= within)
            approaches_.emplace_back(near->from / course->speed, other);
    }
    std::ranges::sort(approaches_);
}

// From `start` the bodies are close, so their offset is precise however far they have come.
void Forecaster::look_for_meeting(Number body, Number other, Fine start, Event& first) {
    const Mover& a = arena_.bodies[body];
    const Mover& b = arena_.bodies[other];
    const Course course = *Course::of(a.path.drift - b.path.drift);
    const std::optional<Stop> stop =
        arena_.collider.first_stop(a.outline.moved(offset_at(start, a.path, b.path)), b.outline, course.way,
                                   time_between(start, first.time) * course.speed);
    if (!stop) return;
    const Fine time = after(start, stop->distance / course.speed);
    if (time < first.time) first = {time, Event::Kind::meeting, other, b.revision, stop->normal};
}

}  // namespace graze::sim
