#pragma once

#include <algorithm>

#include <graze/manifold.hpp>

#include "core/src/shape/prepared_shape.hpp"

namespace graze::shape {

/// How a user knows a piece of a part: a polygon's edge by its first point, and any other by its number.
inline FeatureId feature_of(const Part& part, std::uint32_t index) {
    const auto* polygon = std::get_if<PreparedPolygon>(&part.primitive);
    if (polygon == nullptr) return {part.member, 0, index};
    if (!polygon->source_edges.empty())
        return {part.member, polygon->source_edges[index][0], polygon->source_edges[index][1]};
    const auto ring = std::ranges::upper_bound(polygon->ring_starts, index) - 1;
    return {part.member, static_cast<std::uint32_t>(ring - polygon->ring_starts.begin()), index - *ring};
}

}  // namespace graze::shape
