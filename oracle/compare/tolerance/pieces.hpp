// A pair as paths of edges, in the world.
#pragma once

#include <vector>

#include "core/formats/cases/case.hpp"
#include "oracle/compare/tolerance/grid_edge.hpp"

namespace graze::oracle::tolerance {

/// Each edge starts where the one before it ends. An area's paths all end where they start.
using EdgeChain = std::vector<GridEdge>;

/// A shape that is no collection.
struct Piece {
    std::vector<EdgeChain> paths;
    bool is_area = false;
    bool is_loop = false;  ///< An area, or an arc of a full turn.
    bool is_open = false;  ///< Some of its paths may be no part of it.
};

struct Pieces {
    std::vector<Piece> a;
    std::vector<Piece> b;
    Steps tolerance = 0;  ///< Rounded up, or else more than any two of their points are apart.
};

Pieces pieces_of(const PairCase& pair, double tolerance);

}  // namespace graze::oracle::tolerance
