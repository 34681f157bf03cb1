#pragma once

#include "core/src/shape/prepared_shape.hpp"

namespace graze::narrow {

/// Settles any pair whose poses are valid, part by part and stage by stage.
bool parts_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
               const Pose& pose_b);

/// The same with every boundary closed.
bool closures_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                  const Pose& pose_b);

template <auto Test>
bool as_fallback(const fast::Formed& a, const Pose& pose_a, const fast::Formed& b, const Pose& pose_b) {
    return Test(static_cast<const detail::PreparedShape&>(a), pose_a,
                static_cast<const detail::PreparedShape&>(b), pose_b);
}

/// Settles most pairs of simple shapes at once. It leaves the rest, and every pose that is not valid, to
/// `Otherwise`.
template <auto Otherwise = parts_hit>
inline bool shapes_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                       const Pose& pose_b) {
    const double reach = a.centred_radius + b.centred_radius;
    if (reach <= 0) return a.kernels->hit(a, pose_a, b, pose_b, as_fallback<Otherwise>);
    const fast::Verdict verdict = fast::test_centred_discs(reach, pose_a, pose_b);
    return verdict == fast::Verdict::unsure ? Otherwise(a, pose_a, b, pose_b) : verdict == fast::Verdict::hit;
}

}  // namespace graze::narrow
