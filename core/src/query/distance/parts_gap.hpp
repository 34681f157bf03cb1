#pragma once

#include "core/src/query/distance/gap_frame.hpp"

namespace graze::gap {

/// The gap between two parts that miss each other, or `limit` if that is less.
double parts_gap(GapFrames& frames, const shape::Part& first, const shape::Part& second, double limit);

}  // namespace graze::gap
