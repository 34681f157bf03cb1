#pragma once

#include "core/src/base/compiler.hpp"
#include "core/src/base/validate.hpp"

namespace graze {

GRAZE_NOINLINE inline void refuse_poses(const Pose& pose_a, const Pose& pose_b) {
    at_place("pose of a", [&] { validate(pose_a); });
    at_place("pose of b", [&] { validate(pose_b); });
}

/// Throws InvalidInput, which names the pose at fault.
inline void check_poses(const Pose& pose_a, const Pose& pose_b) {
    if (!is_valid(pose_a) || !is_valid(pose_b)) refuse_poses(pose_a, pose_b);
}

}  // namespace graze
