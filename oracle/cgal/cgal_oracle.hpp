// The oracle built on CGAL. It decides every valid case, but for rare ties of open shapes in a cast.
#pragma once

#include <span>

#include "oracle/result/opinion.hpp"

namespace graze::oracle {

PairOpinion ask_cgal(const PairCase& pair);

// A hint is some engine's answer. It tells where to look first for a time, and is never believed.
SceneOpinion ask_cgal(const SceneCase& scene, std::span<const CastAnswer> hints = {});
SweepOpinion ask_cgal(const SweepCase& sweep, std::optional<double> hint = {});

TerrainOpinion ask_cgal(const TerrainCase& terrain);
SweepOpinion ask_cgal(const Mask& terrain, const QueryStep& query, std::optional<double> hint = {});

/// Without the time, which costs more to find.
bool cgal_hits(const SweepCase& sweep);

}  // namespace graze::oracle
