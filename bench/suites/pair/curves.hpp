// Baselines for arcs and sectors, which no peer has.
#pragma once

#include <memory>

#include "oracle/engines/peers/peer.hpp"

namespace graze::bench {

/// Whether it is an arc or a sector.
bool is_curved(const Geometry& shape);

/// A convex 8-gon that a game might use in place of a point, segment, arc or sector.
Polygon octagon_for(const Geometry& shape);

enum class Replaced {
    both,    ///< Both shapes, of which neither may be a polygon.
    curved,  ///< Only one, so the other must be a shape that the engine has.
};

/// `engine`, given 8-gons in place of the shapes of a pair that has an arc or a sector.
std::unique_ptr<peers::PairEngine> with_octagons(std::unique_ptr<peers::PairEngine> engine,
                                                 Replaced replaced);

/// The CGAL oracle, for pairs that have an arc or a sector.
std::unique_ptr<peers::PairEngine> make_exact_cgal();

}  // namespace graze::bench
