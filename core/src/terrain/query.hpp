// What a shape meets in a field. Poses and slides are known to be valid.
#pragma once

#include <graze/terrain.hpp>

#include "core/src/shape/prepared_shape.hpp"
#include "core/src/terrain/pixel_store.hpp"

namespace graze::terrain {

std::optional<Pixel> query(const PixelStore& store, const detail::PreparedShape& shape, const Pose& pose);

std::optional<TerrainHit> cast(const PixelStore& store, const detail::PreparedShape& shape, const Pose& pose,
                               const Slide& slide);

}  // namespace graze::terrain
