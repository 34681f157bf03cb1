#pragma once

#include "core/src/query/sweep/instant.hpp"

namespace graze::sweep {

/// Where two points meet, the normal is not given. This is one that parts the pieces that leave them, and is
/// against the way in which the first is moving.
Vec<double> normal_between_points(const SweepQuery& query, const Event& event, const Instant& instant);

}  // namespace graze::sweep
