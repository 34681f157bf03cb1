#pragma once

#include "core/src/base/compiler.hpp"
#include "core/src/base/validate.hpp"

namespace graze {

GRAZE_NOINLINE inline void validate_poses(const Pose& pose_a, const Pose& pose_b) {
    at_place("pose of a", [&] { validate(pose_a); });
    at_place("pose of b", [&] { validate(pose_b); });
}

/// Whether both poses are valid, by a cheaper test that all but the most extreme pass.
inline bool are_ordinary(const Pose& a, const Pose& b) {
    const double turn_a = a.turn.p * a.turn.p + a.turn.q * a.turn.q;
    const double turn_b = b.turn.p * b.turn.p + b.turn.q * b.turn.q;
    const double places = (a.at.x * a.at.x + a.at.y * a.at.y) + (b.at.x * b.at.x + b.at.y * b.at.y);
    return turn_a * turn_b > 0 && turn_a + turn_b + places < max_magnitude;
}

/// Throws InvalidInput, which names the pose at fault.
inline void check_poses(const Pose& pose_a, const Pose& pose_b) {
    if (!are_ordinary(pose_a, pose_b)) [[unlikely]]
        validate_poses(pose_a, pose_b);
}

}  // namespace graze
