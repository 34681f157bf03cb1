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

[[gnu::always_inline]] inline bool decided(fast::Verdict verdict, const PreparedShape& a, const Pose& pose_a,
                                           const PreparedShape& b, const Pose& pose_b) {
    return verdict == fast::Verdict::unsure ? checked_hit(a, pose_a, b, pose_b)
                                            : verdict == fast::Verdict::hit;
}

/// Apart from `hits`, so that two discs need no stack frame.
[[gnu::noinline]] bool forms_hit(const PreparedShape& a, const Pose& pose_a, const PreparedShape& b,
                                 const Pose& pose_b) {
    return decided(a.kernels->test(a.form, pose_a, b.form, pose_b), a, pose_a, b, pose_b);
}

}  // namespace

bool hits(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b) {
    const PreparedShape& first = detail::ShapeAccess::prepared(a);
    const PreparedShape& second = detail::ShapeAccess::prepared(b);
    const double reach = first.centred_radius + second.centred_radius;
    if (reach <= 0) return forms_hit(first, pose_a, second, pose_b);
    return decided(fast::test_centred_discs(reach, pose_a, pose_b), first, pose_a, second, pose_b);
}

}  // namespace graze
