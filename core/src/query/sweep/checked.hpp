#pragma once

#include "core/src/base/check_poses.hpp"
#include "core/src/base/validate_motion.hpp"

namespace graze::sweep {

GRAZE_NOINLINE inline void refuse(const Motion& motion) {
    at_place("motion", [&] { validate(motion); });
}

/// Throws InvalidInput, and says which of the three is at fault.
GRAZE_INLINE void check(const Pose& pose_a, const Motion& motion, const Pose& pose_b) {
    check_poses(pose_a, pose_b);
    if (!is_valid(motion)) refuse(motion);
}

}  // namespace graze::sweep
