// The invariants of a Terrain, beyond the hits and pixels that an answer holds.
#pragma once

#include <optional>

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// Takes the steps one at a time. After an edit it checks the report, and holds the whole state against a
/// rebuild from an image and against a refresh of the reported rectangle. Of a query it has CGAL check the
/// pixel, the time and the contact.
std::optional<Fault> check_terrain_invariants(const TerrainCase& terrain, const Settings& settings);

}  // namespace graze::fuzz
