#include "oracle/result/terrain_result.hpp"

#include <algorithm>

namespace graze::oracle {

std::optional<TerrainAnswer> answer_of(const TerrainResult& result) {
    TerrainAnswer answer{.solid = result.solid, .end = result.end};
    for (const std::optional<bool>& hit : result.hits) {
        if (!hit) return std::nullopt;
        answer.hits.push_back(*hit);
    }
    return answer.solid ? std::optional(std::move(answer)) : std::nullopt;
}

TerrainResult result_of(const TerrainAnswer& answer) {
    return {{answer.hits.begin(), answer.hits.end()}, answer.solid, answer.end};
}

bool conflict(const TerrainResult& first, const TerrainResult& second) {
    const auto may_agree = [](const auto& one, const auto& other) {
        return !one || !other || *one == *other;
    };
    return !std::ranges::equal(first.hits, second.hits, may_agree) || !may_agree(first.solid, second.solid) ||
           !may_agree(first.end, second.end);
}

}  // namespace graze::oracle
