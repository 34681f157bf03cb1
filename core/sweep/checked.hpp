#pragma once

#include "core/model/validate_motion.hpp"

namespace graze::sweep {

/// Throws InvalidInput, and says which of the three is at fault.
inline void check(const Pose& pose_a, const Motion& motion, const Pose& pose_b) {
    if (!is_valid(pose_a)) within("pose of a", [&] { validate(pose_a); });
    if (!is_valid(motion)) within("motion", [&] { validate(motion); });
    if (!is_valid(pose_b)) within("pose of b", [&] { validate(pose_b); });
}

}  // namespace graze::sweep
