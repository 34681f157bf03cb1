#pragma once

#include "core/narrow/framed.hpp"

namespace graze::narrow {

/// Whether two primitives share a point once their open pieces are removed. Right for closed ones too, but
/// slower than their own test. The two are on the first and the second side of the frame.
bool share_point(const exact::Frame& frame, const shape::Primitive& first, const shape::Primitive& second);

}  // namespace graze::narrow
