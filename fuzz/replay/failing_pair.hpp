#pragma once

#include <optional>
#include <string>

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// The two shapes that the engines disagree about.
struct FailingPair {
    PairCase pair;
    std::optional<bool> hit;       ///< What the oracles say of them, if they agree and neither moves.
    std::string name;              ///< In a scene: "shapes 3 and 7 after frame 1".
    IndexList bodies;              ///< In a scene: the one or two bodies among them.
    std::optional<Motion> motion;  ///< Of `a`. That of a continuous frame is rounded, and as seen from `b`.
};

/// A pair or a sweep is its own failing pair. A scene has the first on which two engines differ, if there is
/// one.
std::optional<FailingPair> find_failing_pair(const Problem& problem, const Outcome& outcome);

}  // namespace graze::fuzz
