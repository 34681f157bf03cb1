#include "core/sim/engine.hpp"

#include <algorithm>
#include <numeric>

namespace graze::sim {
namespace {

std::vector<std::uint32_t> in_order_of_time(const std::vector<ScenarioEvent>& events) {
    std::vector<std::uint32_t> order(events.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t i) { return events[i].time; });
    return order;
}

Point along(Point normal, Point velocity) { return normal * (dot(velocity, normal) / dot(normal, normal)); }

/// Adding zero turns −0 into 0.
Point tidy(Point point) { return point + Point{}; }

}  // namespace

Simulation::Engine::Engine(const ScenarioCase& scenario, Limits limits)
    : scenario_(scenario),
      units_(scenario),
      end_{units_.time(scenario.duration)},
      box_(scenario.box),
      arena_{.walls = {units_.box(scenario.box), units_.length(gap_of(scenario))},
             .collider = Collider(units_.length(gap_of(scenario)))},
      forecaster_(arena_),
      waiting_room_(arena_, entrances_in(scenario)),
      bounce_limit_(limits.bounces),
      agenda_(entrances_in(scenario)),
      events_(entrances_in(scenario)),
      script_(in_order_of_time(scenario.events)) {
    arena_.bodies.reserve(events_.size());
    find_next_resize();
}

Fine Simulation::Engine::time_of_scripted(std::size_t rank) const {
    const bool happens = rank < script_.size() && scripted(rank).time <= scenario_.duration;
    return happens ? Fine{units_.time(scripted(rank).time)} : never;
}

const Step* Simulation::Engine::step(double until) {
    const Fine last = std::min(Fine{units_.time(until)}, end_);
    step_.bounce.reset();
    step_.changed.clear();
    step_.resized = false;
    while (step_.changed.empty() && !step_.resized) {
        if (error_) throw SimulationError(*error_);
        const Fine of_script = time_of_scripted(played_);
        const Fine next = std::min(of_script, agenda_.first().time);
        arena_.now = std::max(arena_.now, std::min(next, last));
        if (next > last) return nullptr;
        if (next == of_script) {
            play_scripted();
        } else {
            handle(agenda_.first().body);
        }
        forecast_outdated();
    }
    return &step_;
}

void Simulation::Engine::handle(Number body) {
    const Event event = events_[body];
    outdated_.push_back(body);
    switch (event.kind) {
        case Event::Kind::border: return arena_.territories.note_leaving(body);
        case Event::Kind::wall: return reflect(body, event.normal);
        case Event::Kind::meeting:
            if (arena_.bodies[event.other].revision == event.others_revision)
                collide(body, event.other, event.normal);
            return;
        case Event::Kind::opening:
            for (const Wish wish : waiting_room_.take_due(body)) attempt(wish);
    }
}

void Simulation::Engine::collide(Number body, Number other, Point normal) {
    Mover& a = arena_.bodies[body];
    Mover& b = arena_.bodies[other];
    if (!units_.resolves_radius()) return fail(SimulationError::Cause::too_small, {body, other});

    const double mass_a = mass_of(scenario_.mass, a.generation++);
    const double mass_b = mass_of(scenario_.mass, b.generation++);
    const Point closing = along(normal, a.velocity - b.velocity);
    a.velocity = a.velocity - closing * (2 * mass_b / (mass_a + mass_b));
    b.velocity = b.velocity + closing * (2 * mass_a / (mass_a + mass_b));
    ++collisions_;
    step_.bounce = {body, other};
    rebound(body);
    rebound(other);
    attempt_growth(std::min(body, other));
    attempt_growth(std::max(body, other));
}

void Simulation::Engine::reflect(Number body, Point normal) {
    Mover& mover = arena_.bodies[body];
    // A wall hit needs less than a collision: only that the gap is small beside the way that the body goes.
    if (!units_.resolves_radius() && !units_.resolves(std::abs(dot(mover.path.drift, normal))))
        return fail(SimulationError::Cause::too_small, {body});

    mover.velocity = mover.velocity - along(normal, mover.velocity) * 2;
    ++wall_hits_;
    step_.bounce = {body};
    rebound(body);
    attempt_growth(body);
}

void Simulation::Engine::rebound(Number body) {
    count_bounce(body);
    arena_.territories.note_bounce(body);
    launch(body);
}

// The speed is the greater of those before and after, or a resting body would seem jammed by every hit.
void Simulation::Engine::count_bounce(Number body) {
    Mover& mover = arena_.bodies[body];
    const double speed = std::max(taxicab(mover.path.drift), taxicab(units_.drift(mover.velocity)));
    bounce_limit_.add(mover.bounces, arena_.now, speed > 0 ? arena_.collider.slack() / speed : infinity);
    if (bounce_limit_.is_jammed(mover.bounces))
        fail(SimulationError::Cause::jam, busiest(&BounceCount::in_place));
    if (bounce_limit_.is_exceeded()) fail(SimulationError::Cause::bounce_limit, busiest(&BounceCount::total));
}

/// The bodies whose count is at least a 16th of the highest.
std::vector<Number> Simulation::Engine::busiest(std::uint64_t BounceCount::*count) const {
    std::uint64_t highest = 0;
    for (const Mover& mover : arena_.bodies) highest = std::max(highest, mover.bounces.*count);
    std::vector<Number> bodies;
    for (Number body = 0; body < body_count(); ++body) {
        if (16 * (arena_.bodies[body].bounces.*count) >= highest) bodies.push_back(body);
    }
    return bodies;
}

void Simulation::Engine::fail(SimulationError::Cause cause, std::vector<Number> bodies) {
    std::ranges::sort(bodies);
    if (!error_) error_.emplace(cause, std::move(bodies), time());
}

/// Sets the body off at its velocity. One that is too fast ends the run, unless that is over anyway.
void Simulation::Engine::launch(Number body) {
    Mover& mover = arena_.bodies[body];
    const Point drift = units_.drift(mover.velocity);
    const bool is_too_fast = taxicab(drift) > units_.top_speed();
    if (is_too_fast && arena_.now < end_) fail(SimulationError::Cause::too_fast, {body});
    mover.path = mover.path.from(arena_.now);
    mover.path.drift = is_too_fast ? Point{} : drift;
    waiting_room_.reckon_again(body);
    note_change(body);
}

void Simulation::Engine::note_change(Number body) {
    ++arena_.bodies[body].revision;
    outdated_.push_back(body);
    if (step_.changed.empty() || step_.changed.back() != body) step_.changed.push_back(body);
}

void Simulation::Engine::forecast(Number body) {
    events_[body] = forecaster_.next_event(body, {waiting_room_.opening(body), Event::Kind::opening});
    agenda_.set(body, events_[body].time);
}

void Simulation::Engine::forecast_outdated() {
    std::ranges::sort(outdated_);
    outdated_.erase(std::unique(outdated_.begin(), outdated_.end()), outdated_.end());
    for (const Number body : outdated_) forecast(body);
    outdated_.clear();
}

Sighting Simulation::Engine::body(Number number) const {
    const Mover& mover = arena_.bodies[number];
    const Point at = units_.stated_place(mover.path.at(arena_.now));
    return {{tidy(at), tidy(mover.velocity), mover.generation}, mover.turn, mover.outline.count};
}

ScenarioAnswer Simulation::Engine::answer() const {
    ScenarioAnswer answer{.collisions = collisions_, .wall_hits = wall_hits_};
    for (Number number = 0; number < body_count(); ++number) {
        const Sighting seen = body(number);
        answer.bodies.push_back(seen.state);
        if (seen.outline < parts_at(scenario_.body, seen.state.generation))
            answer.waiting.outlines.push_back(number);
    }
    for (const std::size_t rank : unfulfilled_) answer.waiting.events.push_back(script_[rank]);
    std::ranges::sort(answer.waiting.events);
    return answer;
}

}  // namespace graze::sim
