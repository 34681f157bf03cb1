#pragma once

#include "core/src/filter/form.hpp"
#include "core/src/predicates/pair_frame.hpp"

namespace graze::intersect {

/// The exact test, of the closed polygons or, with `open`, of their interiors.
bool convex_polygons_meet(const exact::PairFrame& frame, const filter::ConvexForm& first,
                          const filter::ConvexForm& second, bool open);

}  // namespace graze::intersect
