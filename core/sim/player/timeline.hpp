// What the player needs of a run: where each body changed course, and the totals over time.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/sim/simulation.hpp"

namespace graze::player {

class Timeline {
public:
    /// Past about this many changes of course, some are left out, and bodies cut those corners.
    static constexpr std::size_t most_keys = 400'000;

    Timeline(std::string name, const ScenarioCase& scenario);

    /// Call it with every step.
    void note(const sim::Step& step, const sim::Simulation& simulation);

    /// Ends it at the simulation's time. `error` says why that is early, if it is.
    void finish(const sim::Simulation& simulation, std::string error = {});

    [[nodiscard]] std::string json() const;

private:
    struct Key {
        double time = 0;
        Point at;
        std::uint64_t generation = 1;
        std::uint64_t outline = 1;
    };

    struct Track {
        Turn turn;
        std::vector<Key> keys;
        double energy = 0;
    };

    struct Totals {
        double time = 0;
        double energy = 0;
        std::uint64_t collisions = 0;
        std::uint64_t wall_hits = 0;
    };

    struct Size {
        double time = 0;
        Point box;
    };

    void note_body(Track& track, const sim::BodySnapshot& snapshot);
    void add_key(Track& track, const sim::BodySnapshot& snapshot) const;
    void note_totals();
    [[nodiscard]] double share_of(double time) const;
    [[nodiscard]] std::string json_of(const Track& track, double unit) const;

    std::string name_;
    std::string error_;
    ScenarioCase scenario_;  ///< Without its events. Once finished, its duration is the time reached.
    double keys_a_body_;
    std::vector<Track> tracks_;
    std::vector<Size> sizes_;
    std::vector<Totals> history_;  ///< Thinned to about one in each thousandth of the run.
    Totals now_;
};

}  // namespace graze::player
