#pragma once

#include "core/src/query/sweep/convex.hpp"

namespace graze::sweep {

/// Fills in a blank shortlist, with the best instruction set, unless the numbers are out of a float's range.
void list_convex(const Encounter& encounter, const fast::Hull& a, const fast::Hull& b, Shortlist& shortlist);

}  // namespace graze::sweep
