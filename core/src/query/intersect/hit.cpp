#include <graze/hit.hpp>

#include <type_traits>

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

/// A kernel leaves every pose that is not valid to `checked_hit`. The test of two discs looks at none, but
/// its margin holds in every floating-point mode, so they need not pay to ask.
template <class P>
bool hit_in_any_mode(const Shape& a, const P& pose_a, const Shape& b, const P& pose_b) {
    const PreparedShape& first = detail::ShapeAccess::prepared(a);
    const PreparedShape& second = detail::ShapeAccess::prepared(b);
    const bool are_discs = first.centred_radius + second.centred_radius > 0;
    if (are_discs && std::is_same_v<P, Pose> && !are_ordinary(pose_a, pose_b)) [[unlikely]]
        return checked_hit(first, pose_a, second, pose_b);
    if (!are_discs && !is_default_float_mode()) [[unlikely]]
        return switching_float_mode(intersect::shapes_hit<checked_hit, P>, first, pose_a, second, pose_b);
    return intersect::shapes_hit<checked_hit>(first, pose_a, second, pose_b);
}

}  // namespace

bool hits(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b) {
    return hit_in_any_mode(a, pose_a, b, pose_b);
}

bool detail::hits_at_checked(const Shape& a, const CheckedPose& pose_a, const Shape& b,
                             const CheckedPose& pose_b) {
    return hit_in_any_mode(a, pose_a, b, pose_b);
}

}  // namespace graze
