#include "oracle/result/terrain_opinion.hpp"

#include <algorithm>

namespace graze::oracle {

std::optional<TerrainAnswer> answer_of(const TerrainOpinion& opinion) {
    TerrainAnswer answer{.solid = opinion.solid, .end = opinion.end};
    for (const std::optional<bool>& hit : opinion.hits) {
        if (!hit) return std::nullopt;
        answer.hits.push_back(*hit);
    }
    return answer.solid ? std::optional(std::move(answer)) : std::nullopt;
}

TerrainOpinion opinion_of(const TerrainAnswer& answer) {
    return {{answer.hits.begin(), answer.hits.end()}, answer.solid, answer.end};
}

bool conflict(const TerrainOpinion& first, const TerrainOpinion& second) {
    const auto may_agree = [](const auto& one, const auto& other) {
        return !one || !other || *one == *other;
    };
    return !std::ranges::equal(first.hits, second.hits, may_agree) || !may_agree(first.solid, second.solid) ||
           !may_agree(first.end, second.end);
}

}  // namespace graze::oracle
