#include "core/sim/player/timeline.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/write/case_writer.hpp"
#include "core/sim/body_geometry.hpp"
#include "core/sim/plane.hpp"

namespace graze::player {
namespace {

/// The parts of eleven levels, of which the last are a 35th of a radius in size.
constexpr std::uint64_t most_parts_drawn = 3070;

/// Eyes of twelve levels.
constexpr std::uint64_t deepest_eye = 4096;

template <class Items, class Write>
std::string list_of(const Items& items, Write write) {
    std::string text = "[";
    for (const auto& item : items) text += (text.size() > 1 ? "," : "") + write(item);
    return text + "]";
}

std::string shape_json(const Placed& shape) { return io::to_json(shape); }

std::string cluster_json(std::uint64_t parts) {
    const Geometry outline =
        sim::outline_of(BodyKind::cluster, 1, std::clamp<std::uint64_t>(parts, 2, most_parts_drawn));
    return fmt::format(R"({{"parts":{}}})", list_of(std::get<Collection>(outline).members, shape_json));
}

std::string face_json(BodyKind kind) {
    const sim::FaceLayout layout = sim::face_layout_of(kind);
    std::vector<double> spins;
    for (std::uint64_t eye = 2; eye <= deepest_eye; eye *= 2)
        spins.insert(spins.end(), {sim::spin_of(eye), sim::spin_of(eye + 1)});
    return fmt::format(R"({{"outline":{},"mouth":{},"eyeSize":{},"spins":[{}]}})",
                       shape_json({layout.outline}), shape_json({Polygon{{layout.mouth}}}), layout.eye_size,
                       fmt::join(spins, ","));
}

}  // namespace

Timeline::Timeline(std::string name, const ScenarioCase& scenario)
    : name_(std::move(name)),
      scenario_{scenario.box, scenario.duration, scenario.body, scenario.radius, scenario.mass},
      keys_a_body_(static_cast<double>(most_keys) / std::max<std::size_t>(sim::spawns_in(scenario), 1)),
      sizes_{{0, scenario.box}},
      history_(1) {}

void Timeline::note(const sim::Step& step, const sim::Simulation& simulation) {
    now_.time = simulation.time();
    if (step.bounce) ++(step.bounce->other ? now_.collisions : now_.wall_hits);
    if (step.resized) sizes_.push_back({now_.time, simulation.box()});
    tracks_.resize(simulation.body_count());
    for (const std::uint32_t body : step.changed) note_body(tracks_[body], simulation.body(body));
    note_totals();
}

double Timeline::share_of(double time) const {
    return scenario_.duration > 0 ? time / scenario_.duration : 0;
}

// A run may stop at any time, so the totals are thinned by the time so far and not by the duration.
void Timeline::note_totals() {
    if (history_.back().time < now_.time) history_.emplace_back();
    history_.back() = now_;
    if (history_.size() < 2000) return;
    const auto are_close = [&](const Totals& a, const Totals& b) {
        return std::ceil(1000 * (a.time / now_.time)) == std::ceil(1000 * (b.time / now_.time));
    };
    history_.erase(history_.begin(), std::unique(history_.rbegin(), history_.rend(), are_close).base());
}

void Timeline::note_body(Track& track, const sim::BodySnapshot& snapshot) {
    const Point velocity = snapshot.state.velocity;
    const double energy =
        sim::mass_of(scenario_.mass, snapshot.state.generation) * sim::dot(velocity, velocity) / 2;
    now_.energy += energy - track.energy;
    track.energy = energy;
    track.turn = snapshot.turn;

    // The allowance comes in over the run, so that a busy start leaves keys for the rest.
    if (track.keys.size() <= keys_a_body_ * (0.1 + 0.9 * share_of(now_.time))) add_key(track, snapshot);
}

void Timeline::add_key(Track& track, const sim::BodySnapshot& snapshot) const {
    track.keys.push_back({now_.time, snapshot.state.at, snapshot.state.generation, snapshot.outline});
}

void Timeline::finish(const sim::Simulation& simulation, std::string error) {
    error_ = std::move(error);
    scenario_.duration = now_.time = simulation.time();
    for (std::uint32_t body = 0; body < tracks_.size(); ++body) add_key(tracks_[body], simulation.body(body));
    history_.push_back(now_);
}

std::string Timeline::json_of(const Track& track, double unit) const {
    const auto key_json = [&](const Key& key) {
        return fmt::format("[{:.7g},{:.7g},{:.7g},{},{}]", share_of(key.time), key.at.x / unit,
                           key.at.y / unit, key.generation, key.outline);
    };
    return fmt::format(R"({{"turn":[{},{}],"keys":{}}})", track.turn.p, track.turn.q,
                       list_of(track.keys, key_json));
}

// Places are in units of the longest side that the box ever has.
std::string Timeline::json() const {
    double unit = std::numeric_limits<double>::denorm_min();
    for (const Size& size : sizes_) unit = std::max({unit, size.box.x, size.box.y});
    std::uint64_t parts = 1;
    for (const Track& track : tracks_) parts = std::max(parts, track.keys.back().outline);

    const auto size_json = [&](const Size& size) {
        return fmt::format("[{},{},{}]", share_of(size.time), size.box.x, size.box.y);
    };
    const auto totals_json = [&](const Totals& totals) {
        return fmt::format("[{:.7g},{:.10g},{},{}]", share_of(totals.time), totals.energy, totals.collisions,
                           totals.wall_hits);
    };
    return fmt::format(
        R"({{"name":{},"duration":{},"radius":{},"unit":{},"growingMass":{},"body":{},"boxes":{},"totals":{},)"
        R"("tracks":{},"error":{}}})",
        io::quoted(name_), scenario_.duration, scenario_.radius, unit, scenario_.mass == MassRule::generation,
        scenario_.body == BodyKind::cluster ? cluster_json(parts) : face_json(scenario_.body),
        list_of(sizes_, size_json), list_of(history_, totals_json),
        list_of(tracks_, [&](const Track& track) { return json_of(track, unit); }), io::quoted(error_));
}

}  // namespace graze::player
