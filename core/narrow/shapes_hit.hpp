#pragma once

#include "core/shape/prepared_shape.hpp"

namespace graze::narrow {

/// `graze::hits`, for poses that are known to be valid.
bool shapes_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                const Pose& pose_b);

/// The same, with every part taken as closed.
bool closures_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                  const Pose& pose_b);

}  // namespace graze::narrow
