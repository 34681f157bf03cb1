#pragma once

#include <graze/motion.hpp>

#include "core/src/shape/prepared_shape.hpp"
#include "core/src/terrain/pixel_store.hpp"

namespace graze::terrain {

/// For a slide that meets the ground at time 0: its contact with the union of the pixels that it meets then.
Contact start_contact(const PixelStore& store, const detail::PreparedShape& shape, const Pose& pose,
                      const Slide& slide);

}  // namespace graze::terrain
