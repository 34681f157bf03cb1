#pragma once

#include <graze/manifold.hpp>

#include "core/src/shape/prepared_shape.hpp"

namespace graze::shape {

/// How a user knows a piece of a part: a polygon's edge by its first point, and any other by its number.
inline FeatureId feature_of(const Part& part, std::uint32_t index) {
    const auto* polygon = std::get_if<PreparedPolygon>(&part.primitive);
    if (polygon == nullptr) return {part.member, 0, index};
    const auto [ring, edge] = polygon->source_edge(index);
    return {part.member, ring, edge};
}

}  // namespace graze::shape
