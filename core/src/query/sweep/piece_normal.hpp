#pragma once

#include <optional>

#include "core/src/query/sweep/sweep_query.hpp"

namespace graze::sweep {

/// If a point of the first part lies on a piece of the second at the start, the second's outward unit normal
/// there. The first has no buffer, and the second has an inside.
std::optional<Vec<double>> piece_normal_at(const SweepQuery& query, const Feature& point, bool fast_stage);

}  // namespace graze::sweep
