// Asks the oracles about the places that a simulation states.
#pragma once

#include <optional>

#include "fuzz/properties/run_snapshot.hpp"
#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

class GeometryInvariants {
public:
    explicit GeometryInvariants(const ScenarioCase& scenario);

    /// No two bodies hit and none leaves the box; and whatever waits has no room.
    std::optional<Fault> inspect(const RunSnapshot& snapshot);

    /// No two hit on their way from one step to the next; and those that bounce there are within two gaps.
    std::optional<Fault> inspect(const RunSnapshot& before, const std::optional<sim::Bounce>& bounce,
                                 const RunSnapshot& after);

    /// As oracle results on whether anything hit: each abstains if it did so on any question.
    [[nodiscard]] oracle::OracleResults oracle_results() const { return {cgal_, boost_}; }

private:
    PairList hits_in(const SceneCase& scene);
    [[nodiscard]] Placed shape_of(const sim::BodySnapshot& body, double pad = 0) const;
    [[nodiscard]] std::vector<Body> shapes_of(const RunSnapshot& snapshot) const;
    bool crosses_walls(const Placed& shape, Point box);
    bool meets_another(const Placed& shape, const RunSnapshot& snapshot, std::size_t except);
    bool has_room(const sim::BodySnapshot& body, const RunSnapshot& snapshot, std::size_t except);
    bool has_room(const ScenarioEvent& event, const RunSnapshot& snapshot);

    const ScenarioCase& scenario_;
    double gap_;
    oracle::PairResult cgal_ = false;
    oracle::PairResult boost_ = false;
    bool oracles_disagree_ = false;
};

}  // namespace graze::fuzz
