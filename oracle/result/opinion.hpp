// What an oracle says of a case.
#pragma once

#include <optional>
#include <variant>

#include "core/formats/cases/case.hpp"
#include "oracle/result/sweep_opinion.hpp"
#include "oracle/result/terrain_opinion.hpp"

namespace graze::oracle {

/// Whether a pair hits; nothing where the oracle abstains.
using PairOpinion = std::optional<bool>;

/// An oracle may abstain on some pairs of a scene and still vouch for all the others.
/// Both members have a list for every frame and query. A pair that is in neither is a proved miss.
struct SceneOpinion {
    SceneAnswer hits;
    SceneAnswer undecided;
    std::vector<CastOpinion> casts;  ///< In place of those of the other two members.

    bool operator==(const SceneOpinion&) const = default;
};

/// No oracle foretells how a scenario ends.
struct ScenarioOpinion {
    bool operator==(const ScenarioOpinion&) const = default;
};

using Opinion = std::variant<PairOpinion, SceneOpinion, SweepOpinion, TerrainOpinion, ScenarioOpinion>;

/// The oracle's answer to the whole case, unless it abstained on any of it.
std::optional<Answer> whole_answer(const Opinion& opinion);

/// Whether the two differ on something that both decided.
bool contradict(const Opinion& first, const Opinion& second);

/// The opinion that holds all of `answer` and abstains on nothing. A time stands for all within the
/// tolerance.
Opinion certain(const Answer& answer);

}  // namespace graze::oracle
