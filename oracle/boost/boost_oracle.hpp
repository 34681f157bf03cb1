// The oracle built on Boost.Geometry over exact rationals. It decides every valid pair and scene.
#pragma once

#include "oracle/opinion/opinion.hpp"

namespace graze::oracle {

PairOpinion ask_boost(const PairCase& pair);
SceneOpinion ask_boost(const SceneCase& scene);

}  // namespace graze::oracle
