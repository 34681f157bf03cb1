// What an oracle says of a terrain.
#pragma once

#include <optional>
#include <vector>

#include "core/formats/cases/terrain_case.hpp"

namespace graze::oracle {

/// Each member is missing where the oracle abstains.
struct TerrainResult {
    std::vector<std::optional<bool>> hits;  ///< One a query.
    std::optional<std::uint64_t> solid;
    std::optional<Mask> end;

    bool operator==(const TerrainResult&) const = default;
};

/// Nothing unless all of it is decided.
std::optional<TerrainAnswer> answer_of(const TerrainResult& result);

TerrainResult result_of(const TerrainAnswer& answer);

/// Whether they cannot both be true.
bool conflict(const TerrainResult& first, const TerrainResult& second);

}  // namespace graze::oracle
