#pragma once

#include <concepts>

#include <graze/checked_pose.hpp>
#include <graze/shape.hpp>

namespace graze {

/// Whether some point belongs to both shapes, decided without rounding.
///
/// Touching is a hit unless the touched boundary is open. An empty shape hits nothing.
///
/// Always:
///   - swapping the shapes keeps the answer;
///   - so does applying one more pose to both, or scaling both by a power of two;
///   - opening a boundary never turns a miss into a hit.
///
/// Throws InvalidInput for a pose with a number out of range or a zero turn.
[[nodiscard]] bool hits(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b);

namespace detail {
[[nodiscard]] bool hits_at_checked(const Shape& a, const CheckedPose& pose_a, const Shape& b,
                                   const CheckedPose& pose_b);
}  // namespace detail

/// The same answer, sooner. It is a template so that poses in braces still mean a Pose.
template <std::same_as<CheckedPose> A, std::same_as<CheckedPose> B>
[[nodiscard]] bool hits(const Shape& a, const A& pose_a, const Shape& b, const B& pose_b) {
    return detail::hits_at_checked(a, pose_a, b, pose_b);
}

[[nodiscard]] inline bool hits(const Shape& a, const Shape& b) {
    return hits(a, CheckedPose(), b, CheckedPose());
}

}  // namespace graze
