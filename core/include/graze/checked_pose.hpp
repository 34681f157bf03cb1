#pragma once

#include <graze/pose.hpp>

namespace graze {

/// A pose that is known to be valid, kept with its rounded rotation. `hits` need then work out neither, which
/// pays for a pose that is tested more than once. The answers are those of the Pose.
class CheckedPose {
public:
    CheckedPose() = default;

    /// Throws InvalidInput for a number out of range or a zero turn.
    explicit CheckedPose(const Pose& pose);

    [[nodiscard]] const Pose& pose() const { return pose_; }

    /// So it serves wherever a Pose does.
    operator const Pose&() const { return pose_; }

    /// The cosine and the sine of the turn, each within 1e-15.
    [[nodiscard]] Direction rotation() const { return rotation_; }

private:
    Pose pose_;
    Direction rotation_;
};

}  // namespace graze
