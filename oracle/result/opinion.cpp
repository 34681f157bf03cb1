#include "oracle/result/opinion.hpp"

#include <algorithm>

namespace graze::oracle {
namespace {

template <class List>
bool all_empty(const std::vector<List>& lists) {
    return std::ranges::all_of(lists, [](const List& list) { return list.empty(); });
}

/// Whether some hit that one side is sure of is a proved miss for the other.
template <class List>
bool refuted(const std::vector<List>& hits, const std::vector<List>& other_hits,
             const std::vector<List>& other_undecided) {
    if (hits.size() != other_hits.size()) return true;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        // Unlike a search, `includes` also notices a pair that is listed twice.
        List allowed;
        std::ranges::merge(other_hits[i], other_undecided[i], std::back_inserter(allowed));
        if (!std::ranges::is_sorted(hits[i]) || !std::ranges::includes(allowed, hits[i])) return true;
    }
    return false;
}

bool refuted(const SceneAnswer& hits, const SceneOpinion& other) {
    return refuted(hits.pairs, other.hits.pairs, other.undecided.pairs) ||
           refuted(hits.found, other.hits.found, other.undecided.found);
}

}  // namespace

std::optional<Answer> whole_answer(const Opinion& opinion) {
    if (const auto* pair = std::get_if<PairOpinion>(&opinion)) {
        if (!pair->has_value()) return std::nullopt;
        return Answer(**pair);
    }
    if (const auto* sweep = std::get_if<SweepOpinion>(&opinion)) return answer_of(*sweep);
    if (const auto* terrain = std::get_if<TerrainOpinion>(&opinion)) return answer_of(*terrain);
    if (std::holds_alternative<ScenarioOpinion>(opinion)) return std::nullopt;
    const auto& [hits, undecided, casts] = std::get<SceneOpinion>(opinion);
    if (!all_empty(undecided.pairs) || !all_empty(undecided.found)) return std::nullopt;
    SceneAnswer whole = hits;
    for (const CastOpinion& cast : casts) {
        const std::optional<CastAnswer> met = answer_of(cast);
        if (!met) return std::nullopt;
        whole.casts.push_back(*met);
    }
    return whole;
}

bool contradict(const Opinion& first, const Opinion& second) {
    if (first.index() != second.index()) return true;
    if (const auto* pair = std::get_if<PairOpinion>(&first)) {
        const auto& other = std::get<PairOpinion>(second);
        return pair->has_value() && other.has_value() && *pair != other;
    }
    if (const auto* sweep = std::get_if<SweepOpinion>(&first))
        return conflict(*sweep, std::get<SweepOpinion>(second));
    if (const auto* terrain = std::get_if<TerrainOpinion>(&first))
        return conflict(*terrain, std::get<TerrainOpinion>(second));
    if (std::holds_alternative<ScenarioOpinion>(first)) return false;
    const auto& one = std::get<SceneOpinion>(first);
    const auto& other = std::get<SceneOpinion>(second);
    const auto compatible = [](const CastOpinion& a, const CastOpinion& b) { return !conflict(a, b); };
    return refuted(one.hits, other) || refuted(other.hits, one) ||
           !std::ranges::equal(one.casts, other.casts, compatible);
}

Opinion certain(const Answer& answer) {
    if (const bool* hit = std::get_if<bool>(&answer)) return PairOpinion(*hit);
    if (const auto* sweep = std::get_if<SweepAnswer>(&answer)) return opinion_of(*sweep);
    if (const auto* terrain = std::get_if<TerrainAnswer>(&answer)) return opinion_of(*terrain);
    if (std::holds_alternative<ScenarioAnswer>(answer)) return ScenarioOpinion{};
    const auto& [pairs, found, casts] = std::get<SceneAnswer>(answer);
    SceneOpinion opinion{{pairs, found},
                         {std::vector<PairList>(pairs.size()), std::vector<IndexList>(found.size())}};
    for (const CastAnswer& cast : casts) opinion.casts.push_back(opinion_of(cast));
    return opinion;
}

}  // namespace graze::oracle
