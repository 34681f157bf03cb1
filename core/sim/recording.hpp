#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/formats/cases/case.hpp"
#include "core/sim/simulation.hpp"

namespace graze::sim {

/// Turns samples of a run into a scene of its outlines. The first is the scene's start, and each later one
/// a frame. An outline that has grown is removed, and added again under a new index.
class Recording {
public:
    explicit Recording(const ScenarioCase& scenario) : kind_(scenario.body), radius_(scenario.radius) {}

    void take(const Simulation& simulation);

    /// After the first sample.
    [[nodiscard]] SceneCase scene() && { return std::move(*scene_); }

private:
    struct Entry {
        Index index = 0;
        std::uint64_t outline = 0;
        Point at;
    };

    void note(Entry& entry, const BodySnapshot& snapshot, Frame& frame);

    BodyKind kind_;
    double radius_;
    std::optional<SceneCase> scene_;
    std::vector<Entry> entries_;  ///< By body.
    Index next_index_ = 0;
};

/// Evenly spaced, from 0 to the very end.
inline double time_of_frame(std::size_t frame, std::size_t frames, double duration) {
    return duration * (static_cast<double>(frame) / static_cast<double>(frames));
}

}  // namespace graze::sim
