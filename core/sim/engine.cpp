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

Simulation::Engine::Engine(const ScenarioCase& scenario, Limits limits, Tuning tuning)
    : scenario_(scenario),
      units_(scenario),
      end_{units_.time(scenario.duration)},
      box_(scenario.box),
      state_{.walls = {units_.box(scenario.box), units_.length(gap_of(scenario))},
             .collider = Collider(units_.length(gap_of(scenario)))},
      predictor_(state_),
      lazy_(state_, predictor_, spawns_in(scenario), end_,
            tuning.fast_stage && spawns_in(scenario) < scenario.events.size()),
      pending_(state_, lazy_, spawns_in(scenario)),
      bounce_limit_(limits.bounces),
      queue_(spawns_in(scenario)),
      events_(spawns_in(scenario)),
      script_(in_order_of_time(scenario.events)) {
    state_.bodies.reserve(events_.size());
}

DoubleDouble Simulation::Engine::time_of_scripted(std::size_t rank) const {
    const bool happens = rank < script_.size() && scripted(rank).time <= scenario_.duration;
    return happens ? DoubleDouble{units_.time(scripted(rank).time)} : never;
}

const Step* Simulation::Engine::step(double until) {
    const DoubleDouble last = std::min(DoubleDouble{units_.time(until)}, end_);
    step_.bounce.reset();
    step_.changed.clear();
    step_.resized = false;
    while (step_.changed.empty() && !step_.resized) {
        if (error_) throw SimulationError(*error_);
        const DoubleDouble of_script = time_of_scripted(played_);
        wake_until(std::min(of_script, last));
        const DoubleDouble next = std::min(of_script, queue_.first().time);
        state_.now = std::max(state_.now, std::min(next, last));
        if (next > last) return nullptr;
        if (next == of_script) {
            play_scripted();
        } else {
            handle(queue_.first().body);
        }
        // A lazy prediction relies on a fat box.
        if (step_.resized && !state_.kinetic_tree.empty()) drop_kinetic_tree();
        predict_outdated();
        update_kinetic_tree();
    }
    return &step_;
}

void Simulation::Engine::handle(BodyIndex body) {
    const PredictedEvent event = events_[body];
    outdated_.push_back(body);
    switch (event.kind) {
        case PredictedEvent::Kind::box_exit: return state_.fat_boxes.note_leaving(body);
        case PredictedEvent::Kind::wall: return reflect(body, event.normal);
        case PredictedEvent::Kind::collision:
            if (state_.bodies[event.other].revision == event.others_revision)
                collide(body, event.other, event.normal);
            return;
        case PredictedEvent::Kind::retry:
            for (const Request request : pending_.take_due(body)) attempt(request);
    }
}

void Simulation::Engine::collide(BodyIndex body, BodyIndex other, Point normal) {
    MovingBody& a = state_.bodies[body];
    MovingBody& b = state_.bodies[other];
    if (!units_.resolves_radius()) return fail(SimulationError::Cause::too_small, {body, other});

    const double mass_a = mass_of(scenario_.mass, a.generation++);
    const double mass_b = mass_of(scenario_.mass, b.generation++);
    const Point closing = along(normal, a.stated_velocity - b.stated_velocity);
    a.stated_velocity = a.stated_velocity - closing * (2 * mass_b / (mass_a + mass_b));
    b.stated_velocity = b.stated_velocity + closing * (2 * mass_a / (mass_a + mass_b));
    ++collisions_;
    step_.bounce = {body, other};
    rebound(body);
    rebound(other);
    attempt_growth(std::min(body, other));
    attempt_growth(std::max(body, other));
}

void Simulation::Engine::reflect(BodyIndex body, Point normal) {
    MovingBody& moving = state_.bodies[body];
    // A wall hit needs less than a collision: only that the gap is small beside the distance travelled.
    if (!units_.resolves_radius() && !units_.resolves(std::abs(dot(moving.trajectory.velocity, normal))))
        return fail(SimulationError::Cause::too_small, {body});

    moving.stated_velocity = moving.stated_velocity - along(normal, moving.stated_velocity) * 2;
    ++wall_hits_;
    step_.bounce = {body};
    rebound(body);
    attempt_growth(body);
}

void Simulation::Engine::rebound(BodyIndex body) {
    count_bounce(body);
    state_.fat_boxes.note_bounce(body);
    launch(body);
}

// The speed is the greater of those before and after, or a resting body would seem jammed by every hit.
void Simulation::Engine::count_bounce(BodyIndex body) {
    MovingBody& moving = state_.bodies[body];
    const double speed =
        std::max(taxicab(moving.trajectory.velocity), taxicab(units_.velocity(moving.stated_velocity)));
    bounce_limit_.add(moving.bounces, state_.now, speed > 0 ? state_.collider.slack() / speed : infinity);
    if (bounce_limit_.is_jammed(moving.bounces))
        fail(SimulationError::Cause::jam, busiest(&BounceCount::in_place));
    if (bounce_limit_.is_exceeded()) fail(SimulationError::Cause::bounce_limit, busiest(&BounceCount::total));
}

/// The bodies whose count is at least a 16th of the highest.
std::vector<BodyIndex> Simulation::Engine::busiest(std::uint64_t BounceCount::*count) const {
    std::uint64_t highest = 0;
    for (const MovingBody& moving : state_.bodies) highest = std::max(highest, moving.bounces.*count);
    std::vector<BodyIndex> bodies;
    for (BodyIndex body = 0; body < body_count(); ++body) {
        if (16 * (state_.bodies[body].bounces.*count) >= highest) bodies.push_back(body);
    }
    return bodies;
}

void Simulation::Engine::fail(SimulationError::Cause cause, std::vector<BodyIndex> bodies) {
    std::ranges::sort(bodies);
    if (!error_) error_.emplace(cause, std::move(bodies), time());
}

/// Sets the body off at its velocity. One that is too fast ends the run, unless that is over anyway.
void Simulation::Engine::launch(BodyIndex body) {
    lazy_.note_change(body);
    MovingBody& moving = state_.bodies[body];
    const Point velocity = units_.velocity(moving.stated_velocity);
    const bool is_too_fast = taxicab(velocity) > units_.top_speed();
    if (is_too_fast && state_.now < end_) fail(SimulationError::Cause::too_fast, {body});
    moving.trajectory = moving.trajectory.from(state_.now);
    moving.trajectory.velocity = is_too_fast ? Point{} : velocity;
    pending_.reschedule(body);
    note_change(body);
}

void Simulation::Engine::note_change(BodyIndex body) {
    ++state_.bodies[body].revision;
    state_.bodies[body].is_in_convoy = false;
    if (state_.kinetic_tree.remove(body)) update_fat_box(body);
    outdated_.push_back(body);
    if (step_.changed.empty() || step_.changed.back() != body) step_.changed.push_back(body);
}

std::span<const BodyIndex> Simulation::Engine::find_neighbours(const FatBoxes::Proxy& proxy) {
    std::span<const BodyIndex> neighbours;
    if (!state_.kinetic_tree.holds(proxy.body)) {
        const bool has_left = state_.fat_boxes.has_left(proxy.body);
        neighbours = state_.fat_boxes.update(proxy);
        if (has_left) note_box_exit(proxy.body, neighbours);
    }
    if (state_.kinetic_tree.empty()) return neighbours;
    const double within = std::min(state_.fat_boxes.time_to_leave(proxy), (end_ - state_.now).high);
    return state_.with_convoys(neighbours, proxy, within);
}

void Simulation::Engine::predict(BodyIndex body) {
    const FatBoxes::Proxy proxy = state_.proxy(body);
    const std::span<const BodyIndex> neighbours = find_neighbours(proxy);
    const PredictedEvent retry{pending_.next_retry(body), PredictedEvent::Kind::retry};
    events_[body] = predictor_.next_event(proxy, neighbours, retry);
    lazy_.note_prediction(body, events_[body].time, retry, neighbours);
    queue_.set(body, events_[body].time);
}

void Simulation::Engine::predict_outdated() {
    if (step_.resized) {
        for (const BodyIndex body : outdated_) lazy_.mark(body);
        for (auto body = lazy_.next_concerned(0); body; body = lazy_.next_concerned(*body + 1))
            predict(*body);
    } else {
        std::ranges::sort(outdated_);
        outdated_.erase(std::unique(outdated_.begin(), outdated_.end()), outdated_.end());
        for (const BodyIndex body : outdated_) predict(body);
    }
    outdated_.clear();
}

/// After this, the first event in the queue is the true one, unless both are later than the time.
void Simulation::Engine::wake_until(DoubleDouble time) {
    while (lazy_.first_to_wake().time <= std::min(time, queue_.first().time)) {
        const BodyIndex body = lazy_.first_to_wake().body;
        lazy_.wake(body, events_[body]);
        queue_.set(body, events_[body].time);
    }
}

BodySnapshot Simulation::Engine::body(BodyIndex number) const {
    const MovingBody& moving = state_.bodies[number];
    const Point at = units_.stated_place(moving.trajectory.at(state_.now));
    return {{tidy(at), tidy(moving.stated_velocity), moving.generation}, moving.turn, moving.outline.count};
}

ScenarioAnswer Simulation::Engine::answer() const {
    ScenarioAnswer answer{.collisions = collisions_, .wall_hits = wall_hits_};
    for (BodyIndex number = 0; number < body_count(); ++number) {
        const BodySnapshot snapshot = body(number);
        answer.bodies.push_back(snapshot.state);
        if (snapshot.outline < parts_at(scenario_.body, snapshot.state.generation))
            answer.waiting.outlines.push_back(number);
    }
    for (const std::size_t rank : waiting_) answer.waiting.events.push_back(script_[rank]);
    std::ranges::sort(answer.waiting.events);
    return answer;
}

}  // namespace graze::sim
