#pragma once

#include "core/shape/prepared_shape.hpp"

namespace graze::narrow {

/// Settles most pairs of simple shapes in one call. It takes any poses, and is sure only of valid ones.
inline fast::Verdict test_at_once(const detail::PreparedShape& a, const Pose& pose_a,
                                  const detail::PreparedShape& b, const Pose& pose_b) {
    const double reach = a.centred_radius + b.centred_radius;
    return reach > 0 ? fast::test_centred_discs(reach, pose_a, pose_b)
                     : a.kernels->test(a.form, pose_a, b.form, pose_b);
}

// The rest take poses that are known to be valid.

/// Settles any pair, part by part and stage by stage.
bool parts_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
               const Pose& pose_b);

/// `graze::hits`.
inline bool shapes_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                       const Pose& pose_b) {
    const fast::Verdict verdict = test_at_once(a, pose_a, b, pose_b);
    return verdict == fast::Verdict::unsure ? parts_hit(a, pose_a, b, pose_b) : verdict == fast::Verdict::hit;
}

/// The same with every boundary closed.
bool closures_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                  const Pose& pose_b);

}  // namespace graze::narrow
