#pragma once

#include "core/src/query/intersect/framed.hpp"

namespace graze::narrow {

class Outline;

/// Whether two primitives share a point once their open pieces are removed. Right for closed ones too, but
/// slower than their own test. The two are on the first and the second side of the frame.
bool share_point(const exact::Frame& frame, const shape::Primitive& first, const shape::Primitive& second);

/// The same, but it looks only beside the ends and crossings of the outlines' pieces.
bool share_point(const Outline& a, const Outline& b);

}  // namespace graze::narrow
