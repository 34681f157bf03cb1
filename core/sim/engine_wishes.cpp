// Adds, resizes and growth. Each attempt either succeeds or leaves its wish waiting.
#include <utility>

#include "core/sim/engine.hpp"

namespace graze::sim {

void Simulation::Engine::play_scripted() {
    const std::size_t rank = played_++;
    if (rank == next_resize_) {
        if (last_resize_ && unfulfilled_.erase(*last_resize_) > 0)
            waiting_room_.cancel({Wish::Kind::scripted, *last_resize_});
        last_resize_ = rank;
        find_next_resize();
    }
    unfulfilled_.insert(rank);
    if (const auto* entrance = std::get_if<Entrance>(&scripted(rank).change)) {
        std::list<std::size_t>& line = lines_[spot_of(*entrance)];
        line.push_back(rank);
        if (line.size() > 1) return;
    }
    attempt({Wish::Kind::scripted, rank});
}

Simulation::Engine::Spot Simulation::Engine::spot_of(const Entrance& entrance) const {
    const bool is_disc = first_part(scenario_.body, 1, {}).figure == Figure::disc;
    const Turn turn = is_disc ? Turn{} : entrance.turn;
    return {entrance.at.x, entrance.at.y, turn.p, turn.q};
}

void Simulation::Engine::call_next_in_line(const Spot& spot) {
    const auto line = lines_.find(spot);
    line->second.pop_front();
    if (!line->second.empty()) return attempt({Wish::Kind::scripted, line->second.front()});
    lines_.erase(line);
}

void Simulation::Engine::find_next_resize() {
    next_resize_ = played_;
    while (next_resize_ < script_.size() && !std::holds_alternative<Resize>(scripted(next_resize_).change))
        ++next_resize_;
}

void Simulation::Engine::attempt(Wish wish) {
    if (wish.kind == Wish::Kind::growth) return attempt_growth(static_cast<Number>(wish.number));
    const auto& change = scripted(wish.number).change;
    if (const auto* entrance = std::get_if<Entrance>(&change))
        return attempt_entrance(wish.number, *entrance);
    attempt_resize(wish.number, std::get<Resize>(change).box);
}

void Simulation::Engine::postpone(Wish wish, const Hindrance& hindrance) {
    if (!units_.resolves_radius()) fail(SimulationError::Cause::too_small, {hindrance.body});
    waiting_room_.add(wish, hindrance);
    outdated_.push_back(hindrance.body);
}

/// At once, since the next attempt may be for the same spot.
void Simulation::Engine::claim_territory(Number body) { arena_.territories.settle(arena_.tenant(body)); }

void Simulation::Engine::attempt_entrance(std::size_t rank, const Entrance& entrance) {
    const Part part = first_part(scenario_.body, units_.length(scenario_.radius), entrance.turn);
    const Box extent = extent_of(part, arena_.walls.gap);
    const Path place = Path::resting(units_.place(entrance.at));
    if (!arena_.walls.hold(extent, place.start())) {
        if (!units_.resolves_radius() && arena_.walls.hold(extent_of(part, 0), place.start()))
            fail(SimulationError::Cause::too_small, {body_count()});
        return outside_.push_back(rank);
    }
    if (const auto hindrance = waiting_room_.body_in_the_way(place, part, std::nullopt))
        return postpone({Wish::Kind::scripted, rank}, *hindrance);

    unfulfilled_.erase(rank);
    arena_.bodies.push_back({.path = place,
                             .reach = part.size,
                             .outline = {part},
                             .extent = extent,
                             .velocity = entrance.velocity,
                             .turn = entrance.turn});
    launch(body_count() - 1);
    claim_territory(body_count() - 1);
    call_next_in_line(spot_of(entrance));
}

void Simulation::Engine::attempt_resize(std::size_t rank, Point box) {
    const Walls walls{units_.box(box), arena_.walls.gap};
    if (const auto hindrance = waiting_room_.body_outside(walls))
        return postpone({Wish::Kind::scripted, rank}, *hindrance);

    unfulfilled_.erase(rank);
    arena_.walls = walls;
    box_ = box;
    step_.resized = true;
    for (Number body = 0; body < body_count(); ++body) outdated_.push_back(body);
    attempt_all_after_resize();
}

void Simulation::Engine::attempt_all_after_resize() {
    std::vector<std::size_t> ranks = std::exchange(outside_, {});
    std::ranges::sort(ranks);
    for (const std::size_t rank : ranks) attempt({Wish::Kind::scripted, rank});
    for (Number body = 0; body < body_count(); ++body) attempt_growth(body);
}

// What a part waits for depends on its body's path, so this follows every change of that.
void Simulation::Engine::attempt_growth(Number body) {
    Mover& mover = arena_.bodies[body];
    const Wish wish{Wish::Kind::growth, body};
    while (mover.outline.count < parts_at(scenario_.body, mover.generation)) {
        waiting_room_.cancel(wish);
        const Part part = mover.outline.part.descendant(mover.outline.count);
        const Box extent = extent_of(part, arena_.walls.gap);
        if (!arena_.walls.hold(extent, mover.path.at(arena_.now)))
            return postpone(wish, {body, Overhang{arena_.walls, extent}});
        if (const auto hindrance = waiting_room_.body_in_the_way(mover.path, part, body))
            return postpone(wish, *hindrance);

        ++mover.outline.count;
        mover.extent = merged(mover.extent, extent);
        mover.reach = std::max(mover.reach, length(part.at) + part.size);
        note_change(body);
        claim_territory(body);
    }
}

}  // namespace graze::sim
