// What an oracle says of a case.
#pragma once

#include <optional>
#include <variant>

#include "core/formats/cases/case.hpp"
#include "oracle/result/sweep_result.hpp"
#include "oracle/result/terrain_result.hpp"

namespace graze::oracle {

/// Whether a pair hits; nothing where the oracle abstains.
using PairResult = std::optional<bool>;

/// An oracle may abstain on some pairs of a scene and still vouch for all the others.
/// Both members have a list for every frame and query. A pair that is in neither is a proved miss.
struct SceneResult {
    SceneAnswer hits;
    SceneAnswer undecided;
    std::vector<CastResult> casts;  ///< In place of those of the other two members.

    bool operator==(const SceneResult&) const = default;
};

/// No oracle foretells how a scenario ends.
struct ScenarioResult {
    bool operator==(const ScenarioResult&) const = default;
};

using OracleResult = std::variant<PairResult, SceneResult, SweepResult, TerrainResult, ScenarioResult>;

/// The oracle's answer to the whole case, unless it abstained on any of it.
std::optional<Answer> whole_answer(const OracleResult& result);

/// Whether the two differ on something that both decided.
bool contradict(const OracleResult& first, const OracleResult& second);

/// The result that holds all of `answer` and abstains on nothing. A time stands for all within the
/// tolerance.
OracleResult certain(const Answer& answer);

}  // namespace graze::oracle
