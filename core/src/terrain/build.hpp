// Fills a whole field from an image or a mask, a few bands a task.
#pragma once

#include <graze/terrain.hpp>

#include "core/src/base/mask.hpp"
#include "core/src/terrain/field.hpp"

namespace graze::terrain {

/// The image with its stride set. Throws InvalidInput.
RgbaImage checked(RgbaImage image);

// The field is empty, and as large as its source.
void build(Field& field, const RgbaImage& checked_image, const ParallelLoop& parallel);
void build(Field& field, const Mask& mask, const ParallelLoop& parallel);

Mask mask_of(const Field& field);

}  // namespace graze::terrain
