#pragma once

#include "core/src/shape/primitives.hpp"

namespace graze::prepare {

shape::PreparedArc prepare_arc(const Arc& arc);

/// Holds the arc, and little more.
Box box_of(const shape::PreparedArc& arc);

/// At least the length of any corner of the box around its whole circle.
double reach_of(const Arc& arc);

}  // namespace graze::prepare
