#pragma once

#include <optional>

#include "core/src/query/sweep/sweep_query.hpp"

namespace graze::sweep {

/// Whether it is a segment, a chain or an arc with no buffer, and so has no inside.
bool is_bare_curve(const shape::Part& part);

/// If a point of the first part lies on a piece of the second at the start, the second's outward unit normal
/// there, or either normal if it is a bare curve. The first has no buffer.
std::optional<Vec<double>> piece_normal_at(const SweepQuery& query, const Feature& point, bool fast_stage);

}  // namespace graze::sweep
