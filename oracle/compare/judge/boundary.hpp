// The edges and arcs of a shape in the world. Those inside a union or a buffer are among them.
#pragma once

#include <memory>
#include <vector>

#include <graze/geometry.hpp>
#include <graze/manifold.hpp>

#include "oracle/compare/judge/curve.hpp"

namespace graze::oracle {

struct BoundaryPiece {
    Curve curve;
    Real buffer = 0;  ///< The shape reaches this far from the curve.
    FeatureId feature;
    Segment written;                                 ///< If it is an edge of a ring, chain or segment.
    std::shared_ptr<const std::vector<Pose>> poses;  ///< Around `written`, outermost first. Else null.
    bool is_concave = false;                         ///< An arc that nothing fills.

    /// From the points that are `buffer` from the curve.
    Real distance(Vec point) const { return std::abs(curve.distance(point) - buffer); }

    /// The geometry under the poses of `written`, without rounding.
    Placed placed(Geometry geometry) const;
};

using Boundary = std::vector<BoundaryPiece>;

Boundary boundary_of(const Placed& shape);
Extent extent_of(const Boundary& boundary);
inline Extent extent_of(const Placed& shape) { return extent_of(boundary_of(shape)); }

/// The pieces that are within `reach` of the point.
Boundary pieces_near(const Boundary& boundary, Vec point, Real reach);

}  // namespace graze::oracle
