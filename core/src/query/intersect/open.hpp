#pragma once

#include "core/src/query/intersect/framed.hpp"
#include "core/src/shape/prepared_shape.hpp"

namespace graze::intersect {

class Boundary;

/// Whether two parts' primitives share a point once their open pieces are removed. Right for closed ones too,
/// but slower than their own test. The two are on the first and the second side of the frame.
bool share_point(const exact::PairFrame& frame, const shape::Part& first, const shape::Part& second);

/// The same, but it looks only beside the ends and crossings of the boundaries' pieces, and merges no edges.
bool share_point(const Boundary& a, const Boundary& b);

}  // namespace graze::intersect
