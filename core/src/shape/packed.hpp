// Shapes of one small primitive, in one allocation of under 400 bytes. They store no part and no tree.
#pragma once

#include <array>
#include <span>

#include "core/src/shape/prepared_shape.hpp"

namespace graze::shape {

/// A point, segment, arc or sector.
struct PackedFigure : detail::PreparedShape {
    PackedFigure() : PreparedShape(Layout::figure) {}

    Primitive primitive;
    OrientedBox slanted;
};

/// One ring of `pieces` edges. Its form's hull points into it.
template <std::size_t Corners>
struct PackedRing : detail::PreparedShape {
    static_assert(Corners == 3 || Corners == filter::Hull::block_edges);

    PackedRing() : PreparedShape(Corners == 3 ? Layout::triangle : Layout::quadrilateral) {}

    filter::Hull::EdgeBlock block;
    std::array<Point, Corners> corners;
};

/// Of a PackedRing.
inline std::span<const Point> corners_of(const detail::PreparedShape& shape) {
    if (shape.layout == Layout::triangle) return static_cast<const PackedRing<3>&>(shape).corners;
    return {static_cast<const PackedRing<4>&>(shape).corners.data(), shape.pieces};
}

}  // namespace graze::shape
