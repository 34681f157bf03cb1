// The event loop. Each body has one predicted event in a queue, and only the bodies in an event are moved or
// predicted again. Contacts at one moment are taken one pair at a time, in the queue's order.
//
// Bounces are in engine.cpp. Adds, resizes and growth, which may have to wait, are in engine_requests.cpp.
// engine_convoys.cpp moves bodies that travel together to a broadphase of their own.
#pragma once

#include <array>
#include <list>
#include <map>
#include <set>

#include "core/sim/event_predictor.hpp"
#include "core/sim/event_queue.hpp"
#include "core/sim/pending_requests.hpp"
#include "core/sim/simulation.hpp"
#include "core/sim/units.hpp"

namespace graze::sim {

class Simulation::Engine {
public:
    Engine(const ScenarioCase& scenario, Limits limits, Tuning tuning);

    const Step* step(double until);

    [[nodiscard]] double time() const { return units_.stated_time(state_.now.high); }
    [[nodiscard]] Point box() const { return box_; }
    [[nodiscard]] BodyIndex body_count() const { return static_cast<BodyIndex>(state_.bodies.size()); }
    [[nodiscard]] BodySnapshot body(BodyIndex number) const;
    [[nodiscard]] std::uint64_t predictions() const { return predictor_.count(); }
    [[nodiscard]] ScenarioAnswer answer() const;

private:
    using SpawnPoint = std::array<double, 4>;

    [[nodiscard]] SpawnPoint spawn_point_of(const Spawn& spawn) const;
    [[nodiscard]] const ScenarioEvent& scripted(std::size_t rank) const {
        return scenario_.events[script_[rank]];
    }
    [[nodiscard]] DoubleDouble time_of_scripted(std::size_t rank) const;

    void handle(BodyIndex body);
    void collide(BodyIndex body, BodyIndex other, Point normal);
    void reflect(BodyIndex body, Point normal);
    void rebound(BodyIndex body);
    void count_bounce(BodyIndex body);
    void launch(BodyIndex body);
    void note_change(BodyIndex body);
    std::span<const BodyIndex> find_neighbours(const FatBoxes::Proxy& proxy);
    void predict(BodyIndex body);
    void predict_outdated();
    void wake_until(DoubleDouble time);

    void fail(SimulationError::Cause cause, std::vector<BodyIndex> bodies);
    [[nodiscard]] std::vector<BodyIndex> busiest(std::uint64_t BounceCount::*count) const;

    void note_box_exit(BodyIndex body, std::span<const BodyIndex> neighbours);
    void update_kinetic_tree();
    void build_kinetic_tree();
    void drop_kinetic_tree();

    void play_scripted();
    void attempt(Request request);
    void attempt_spawn(std::size_t rank, const Spawn& spawn);
    void attempt_resize(std::size_t rank, Point box);
    void attempt_growth(BodyIndex body);
    void attempt_all_after_resize();
    void wait_for_walls(std::size_t rank, const Part& part, Point at);
    void attempt_next_at(const SpawnPoint& place);
    void update_fat_box(BodyIndex body);
    void postpone(Request request, const Blocker& blocker);

    ScenarioCase scenario_;
    Units units_;
    DoubleDouble end_;
    Point box_;
    State state_;
    EventPredictor predictor_;
    LazyPredictions lazy_;
    PendingRequests pending_;
    BounceLimit bounce_limit_;
    EventQueue queue_;
    std::vector<PredictedEvent> events_;  ///< Each body's next.
    std::vector<BodyIndex> outdated_;     ///< The bodies whose next events are to be found again.
    std::size_t convoy_work_ =
        0;  ///< On the fat boxes of convoys, in neighbours, since the last kinetic tree.

    // An event's rank is its place in time.
    std::vector<std::uint32_t> script_;  ///< By rank, the events' places in the scenario.
    std::size_t played_ = 0;
    std::set<std::size_t> waiting_;
    /// The adds that wait for a larger box, by an axis on which it is too small and the size that they need.
    std::array<std::multimap<double, std::size_t>, 2> outside_;
    std::set<BodyIndex> growing_;  ///< The bodies that have a part waiting.
    std::optional<std::size_t> last_resize_;
    /// The adds that wait for one spawn point, in order. Only the first is attempted.
    std::map<SpawnPoint, std::list<std::size_t>> spawn_queues_;

    std::uint64_t collisions_ = 0;
    std::uint64_t wall_hits_ = 0;
    Step step_;
    std::optional<SimulationError> error_;  ///< Thrown after the step that led to it, so that step is whole.
};

}  // namespace graze::sim
