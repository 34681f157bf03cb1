// Asks the oracles about the places that a simulation states.
#pragma once

#include <optional>

#include "fuzz/trial/moment.hpp"
#include "fuzz/trial/trial.hpp"

namespace graze::fuzz {

class Surveyor {
public:
    explicit Surveyor(const ScenarioCase& scenario);

    /// No two bodies hit and none leaves the box; and whatever waits has no room.
    std::optional<Fault> inspect(const Moment& moment);

    /// No two hit on their way from one step to the next; and those that bounce there are within two gaps.
    std::optional<Fault> inspect(const Moment& before, const std::optional<sim::Bounce>& bounce,
                                 const Moment& after);

    /// As opinions on whether anything hit: each abstains if it did so on any question.
    [[nodiscard]] oracle::Opinions opinions() const { return {cgal_, boost_}; }

private:
    PairList hits_in(const SceneCase& scene);
    [[nodiscard]] Placed shape_of(const sim::Sighting& body, double pad = 0) const;
    [[nodiscard]] std::vector<Body> shapes_of(const Moment& moment) const;
    bool crosses_walls(const Placed& shape, Point box);
    bool meets_another(const Placed& shape, const Moment& moment, std::size_t except);
    bool has_room(const sim::Sighting& body, const Moment& moment, std::size_t except);
    bool has_room(const ScenarioEvent& event, const Moment& moment);

    const ScenarioCase& scenario_;
    double gap_;
    oracle::PairOpinion cgal_ = false;
    oracle::PairOpinion boost_ = false;
    bool oracles_disagree_ = false;
};

}  // namespace graze::fuzz
