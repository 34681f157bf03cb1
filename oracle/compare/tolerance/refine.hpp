#pragma once

#include "oracle/compare/tolerance/pieces.hpp"

namespace graze::oracle::tolerance {

/// Gives both pieces more edges where they come near each other: arcs become all but straight there, and a
/// corner stands half-way between any two crossings. Those corners are the likely proofs of an overlap.
void refine(Piece& a, Piece& b, Steps tolerance);

}  // namespace graze::oracle::tolerance
