#pragma once

#include "core/formats/cases/case.hpp"
#include "core/formats/cases/settings.hpp"

namespace graze {

TerrainAnswer answer_terrain(const TerrainCase& asked, const Settings& settings);

/// With a snapshot after each of these numbers of steps, which are sorted.
TerrainTrace trace_terrain(const TerrainCase& asked, const std::vector<std::size_t>& moments);

}  // namespace graze
