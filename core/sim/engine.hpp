// The event loop. Its bounces are in engine.cpp, and what may have to wait for room in engine_wishes.cpp.
#pragma once

#include <array>
#include <list>
#include <map>
#include <set>

#include "core/sim/agenda.hpp"
#include "core/sim/forecast.hpp"
#include "core/sim/simulation.hpp"
#include "core/sim/units.hpp"
#include "core/sim/waiting_room.hpp"

namespace graze::sim {

class Simulation::Engine {
public:
    Engine(const ScenarioCase& scenario, Limits limits);

    const Step* step(double until);

    [[nodiscard]] double time() const { return units_.stated_time(arena_.now.rounded); }
    [[nodiscard]] Point box() const { return box_; }
    [[nodiscard]] Number body_count() const { return static_cast<Number>(arena_.bodies.size()); }
    [[nodiscard]] Sighting body(Number number) const;
    [[nodiscard]] ScenarioAnswer answer() const;

private:
    using Spot = std::array<double, 4>;

    [[nodiscard]] Spot spot_of(const Entrance& entrance) const;
    [[nodiscard]] const ScenarioEvent& scripted(std::size_t rank) const {
        return scenario_.events[script_[rank]];
    }
    [[nodiscard]] Fine time_of_scripted(std::size_t rank) const;

    void handle(Number body);
    void collide(Number body, Number other, Point normal);
    void reflect(Number body, Point normal);
    void rebound(Number body);
    void count_bounce(Number body);
    void launch(Number body);
    void note_change(Number body);
    void forecast(Number body);
    void forecast_outdated();

    void fail(SimulationError::Cause cause, std::vector<Number> bodies);
    [[nodiscard]] std::vector<Number> busiest(std::uint64_t BounceCount::*count) const;

    void play_scripted();
    void find_next_resize();
    void attempt(Wish wish);
    void attempt_entrance(std::size_t rank, const Entrance& entrance);
    void attempt_resize(std::size_t rank, Point box);
    void attempt_growth(Number body);
    void attempt_all_after_resize();
    void call_next_in_line(const Spot& spot);
    void claim_territory(Number body);
    void postpone(Wish wish, const Hindrance& hindrance);

    ScenarioCase scenario_;
    Units units_;
    Fine end_;
    Point box_;
    Arena arena_;
    Forecaster forecaster_;
    WaitingRoom waiting_room_;
    BounceLimit bounce_limit_;
    Agenda agenda_;
    std::vector<Event> events_;     ///< Each body's next.
    std::vector<Number> outdated_;  ///< The bodies whose next events are to be found again.

    // An event's rank is its place in time.
    std::vector<std::uint32_t> script_;  ///< By rank, the events' places in the scenario.
    std::size_t played_ = 0;
    std::size_t next_resize_ = 0;
    std::set<std::size_t> unfulfilled_;
    std::vector<std::size_t> outside_;  ///< The adds that wait for a larger box.
    std::optional<std::size_t> last_resize_;
    /// The adds that wait for one spot stand in line, and only the first is attempted.
    std::map<Spot, std::list<std::size_t>> lines_;

    std::uint64_t collisions_ = 0;
    std::uint64_t wall_hits_ = 0;
    Step step_;
    std::optional<SimulationError> error_;  ///< Thrown after the step that led to it, so that step is whole.
};

}  // namespace graze::sim
