#pragma once

#include <optional>

#include <graze/motion.hpp>
#include <graze/shape.hpp>

namespace graze {

/// Whether `a`, moving from `pose_a`, hits `b` at any moment, both ends included. Decided without rounding.
///
/// So an open shape slides along a floor without hitting it, and no wall is too thin.
///
/// Laws:
///   - swapping the shapes and reversing the motion keeps the answer;
///   - a motion hits exactly when one of its two halves does;
///   - with no motion it is `hits`.
///
/// Throws InvalidInput for a pose or motion with a number out of range or a zero turn.
[[nodiscard]] bool hits_during(const Shape& a, const Pose& pose_a, const Motion& motion, const Shape& b,
                               const Pose& pose_b);

/// The first contact, exactly if `hits_during`, which costs less. It throws as that does.
[[nodiscard]] std::optional<Contact> first_contact(const Shape& a, const Pose& pose_a, const Motion& motion,
                                                   const Shape& b, const Pose& pose_b);

}  // namespace graze
