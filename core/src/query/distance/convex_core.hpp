#pragma once

#include "core/src/shape/prepared_shape.hpp"

namespace graze::gap {

shape::ConvexCore make_convex_core(const detail::PreparedShape& shape);

inline const shape::ConvexCore& convex_core_of(const detail::PreparedShape& shape) {
    return shape.part_list().convex_core.get([&] { return make_convex_core(shape); });
}

/// For a core that spans edges, and so names each side by the first. Of that side's edges, the one nearest
/// a point of the world.
FeatureId edge_at(const detail::PreparedShape& shape, const Pose& pose, FeatureId side, Point place);

}  // namespace graze::gap
