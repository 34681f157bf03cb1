#pragma once

#include <graze/predicate.hpp>

#include "core/src/shape/prepared_shape.hpp"

namespace graze::intersect {

/// Settles any pair whose poses are valid, part by part and stage by stage. It is for those that `shapes_hit`
/// has left.
bool parts_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
               const Pose& pose_b);

/// The same with every boundary closed.
bool closures_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                  const Pose& pose_b);

class PartPair;

/// Whether `test` holds for two parts whose boxes overlap.
bool any_near_parts(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                    const Pose& pose_b, Predicate<PartPair&> test);

template <auto Test>
bool as_fallback(const filter::HasForm& a, const Pose& pose_a, const filter::HasForm& b, const Pose& pose_b) {
    return Test(static_cast<const detail::PreparedShape&>(a), pose_a,
                static_cast<const detail::PreparedShape&>(b), pose_b);
}

/// Settles most pairs of one-part shapes at once. It calls `Otherwise` if it is unsure, or a pose is invalid.
/// For two centred discs, the caller must validate the poses. Each is a Pose, or each a CheckedPose.
template <auto Otherwise = parts_hit, class P = Pose>
inline bool shapes_hit(const detail::PreparedShape& a, const P& pose_a, const detail::PreparedShape& b,
                       const P& pose_b) {
    const double reach = a.centred_radius + b.centred_radius;
    if (!(reach > 0)) return a.kernels->hit(a, pose_a, b, pose_b, as_fallback<Otherwise>);
    const filter::FilterResult result = filter::test_centred_discs(reach, static_cast<const Pose&>(pose_a).at,
                                                                   static_cast<const Pose&>(pose_b).at);
    return result == filter::FilterResult::unsure ? Otherwise(a, pose_a, b, pose_b)
                                                  : result == filter::FilterResult::hit;
}

}  // namespace graze::intersect
