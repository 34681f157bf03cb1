#include <graze/hit.hpp>

#include "core/model/validate.hpp"
#include "core/narrow/shapes_hit.hpp"
#include "core/prepare/prepare.hpp"

namespace graze {
namespace {

using detail::PreparedShape;

[[gnu::noinline]] bool checked_hit(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b,
                                   const Pose& pose_b) {
    if (!is_valid(pose_a)) within("pose of a", [&] { validate(pose_a); });
    if (!is_valid(pose_b)) within("pose of b", [&] { validate(pose_b); });
    return narrow::parts_hit(a, pose_a, b, pose_b);
}

}  // namespace

bool hits(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b) {
    return narrow::shapes_hit<checked_hit>(detail::ShapeAccess::prepared(a), pose_a,
                                           detail::ShapeAccess::prepared(b), pose_b);
}

}  // namespace graze
