#pragma once

#include <list>

#include "bench/harness/lane.hpp"
#include "bench/harness/results.hpp"
#include "bench/harness/steward.hpp"

namespace graze::bench {

/// One contest under way, from the recording of its course to its rows.
class Meeting {
public:
    /// Repetitions that follow each other share the machine's mood and the engine's place in memory. So a
    /// small contest is met again later, with new engines. A large one is too dear to keep.
    static constexpr int most_rounds = 3;

    /// `contest` must outlive the meeting.
    Meeting(const Contest& contest, const Effort& effort);
    Meeting(const Meeting&) = delete;

    /// Admits the entrants, checks each over a lap, and times the first round.
    void open(Steward& steward);

    int rounds() const { return contest_.quick && effort_.repetitions % most_rounds == 0 ? most_rounds : 1; }
    void time_later_round(int round);

    void publish(Results& results) const;
    bool graze_was_wrong() const;

private:
    struct Place {
        const Entrant* entrant;
        int threads;
        Lane lane;
    };

    void admit(const Entrant& entrant, Steward& steward);
    void add_threads(const Entrant& entrant);
    bool is_slow(const Place& place) const;
    int repetitions(const Place& place, int round) const;
    void time_round(int round);
    std::vector<Run> runs_with_scaling(const Place& single) const;

    const Contest& contest_;
    Effort effort_;
    Course course_;
    std::list<Place> places_;
    std::map<std::string, std::string> sat_out_;
};

}  // namespace graze::bench
