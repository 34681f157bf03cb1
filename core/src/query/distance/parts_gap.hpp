#pragma once

#include "core/src/shape/prepared_shape.hpp"

namespace graze::gap {

/// The gap between two parts that miss each other, or `limit` if that is less.
double parts_gap(const exact::Relation& relation, const shape::Part& first, const shape::Part& second,
                 double limit);

}  // namespace graze::gap
