#include <graze/hit.hpp>

#include "core/src/base/check_poses.hpp"
#include "core/src/base/compiler.hpp"
#include "core/src/base/float_mode.hpp"
#include "core/src/query/intersect/shapes_hit.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze {
namespace {

using detail::PreparedShape;

bool checked_parts_hit(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b,
                       const Pose& pose_b) {
    check_poses(pose_a, pose_b);
    return intersect::parts_hit(a, pose_a, b, pose_b);
}

GRAZE_NOINLINE bool checked_hit(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b,
                                const Pose& pose_b) {
    return in_default_float_mode(checked_parts_hit, a, pose_a, b, pose_b);
}

}  // namespace

bool hits(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b) {
    const PreparedShape& first = detail::ShapeAccess::prepared(a);
    const PreparedShape& second = detail::ShapeAccess::prepared(b);
    // The margin of the test of two discs holds in every mode, so they need not pay to ask.
    if (first.centred_radius + second.centred_radius <= 0 && !is_default_float_mode()) [[unlikely]]
        return switching_float_mode(intersect::shapes_hit<checked_hit>, first, pose_a, second, pose_b);
    return intersect::shapes_hit<checked_hit>(first, pose_a, second, pose_b);
}

}  // namespace graze
