#pragma once

#include "core/src/query/sweep/convex.hpp"

namespace graze::sweep {

/// Fills in a blank list of candidates, with the best instruction set, unless the numbers are out of a
/// float's range.
void list_convex(const SweepQuery& query, const filter::Hull& a, const filter::Hull& b,
                 ConvexCandidates& candidates);

}  // namespace graze::sweep
