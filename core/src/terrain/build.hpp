// Fills a whole field from an image or a mask, a few bands a task.
#pragma once

#include <graze/terrain.hpp>

#include "core/src/base/mask.hpp"
#include "core/src/terrain/pixel_store.hpp"

namespace graze::terrain {

/// The image with its stride set. Throws InvalidInput.
RgbaImage checked(RgbaImage image);

// The field is empty, and as large as its source.
void build(PixelStore& store, const RgbaImage& checked_image, const ParallelLoop& parallel);
void build(PixelStore& store, const Mask& mask, const ParallelLoop& parallel);

Mask mask_of(const PixelStore& store);

}  // namespace graze::terrain
