// The oracle built on Boost.Geometry over exact rationals. It decides every valid pair and scene.
#pragma once

#include <span>

#include "oracle/result/opinion.hpp"

namespace graze::oracle {

PairOpinion ask_boost(const PairCase& pair);

// A hint is some engine's answer. It tells where to look first for a time, and is never believed.
SceneOpinion ask_boost(const SceneCase& scene, std::span<const CastAnswer> hints = {});
SweepOpinion ask_boost(const SweepCase& sweep, std::optional<double> hint = {});

TerrainOpinion ask_boost(const TerrainCase& terrain);

}  // namespace graze::oracle
