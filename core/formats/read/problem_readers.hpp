// One reader a kind of case. Each fills in the problem and what is expected of it, or throws InvalidInput.
#pragma once

#include "core/formats/read/answer_reader.hpp"
#include "core/formats/read/case_reader.hpp"

namespace graze::io {

void read_pair(Members& members, Case& result);
void read_sweep(Members& members, Case& result);
void read_scene(std::vector<Body> first_shapes, Members& members, Case& result);
void read_terrain(Members& members, const Folder& folder, Case& result);
void read_scenario(Members& members, Case& result);

/// The shapes `a` and `b`.
PairCase read_both_sides(Members& members);

/// The `normal` that a pair or a sweep expects.
std::optional<Direction> read_expected_normal(Members& members);

// The rest also read an engine's reply.

/// `found`, and the pairs under the name that they have here.
Expectation read_scene_answer(Members& members, const char* name_of_pairs, const SceneCase& scene,
                              Unknown unknown);

/// `solid`, and the hits under the name that they have here.
TerrainExpectation read_terrain_answer(Members& members, const char* name_of_hits,
                                       const TerrainCase& terrain);

}  // namespace graze::io
