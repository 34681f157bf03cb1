#include <graze/checked_pose.hpp>

#include "core/src/base/float_mode.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/numeric/approx_pose.hpp"

namespace graze {
namespace {

Direction checked_rotation(const Pose& pose) {
    const auto [cosine, sine] = exact::rotor_of(checked(pose).turn);
    return {cosine, sine};
}

}  // namespace

CheckedPose::CheckedPose(const Pose& pose)
    : pose_(pose), rotation_(in_default_float_mode(checked_rotation, pose)) {}

}  // namespace graze
