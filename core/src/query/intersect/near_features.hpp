#pragma once

#include "core/src/shape/prepared_shape.hpp"

namespace graze::intersect {

/// Which points count as near when they are exactly as far apart as asked.
enum class Ties {
    none,
    kept,  ///< Those that are not on a removed piece of a sector.
    all,
};

/// Whether two parts' primitives are within their offsets and `extra`, whose sum must be positive unless one
/// is a disc. If their closures hit, it may overlook that. They are on the first and the second side of the
/// frame, whose reaches must include `extra`.
bool features_within(const exact::PairFrame& frame, const shape::Part& first, const shape::Part& second,
                     double extra, Ties ties);

}  // namespace graze::intersect
