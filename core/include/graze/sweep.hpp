#pragma once

#include <optional>

#include <graze/motion.hpp>
#include <graze/shape.hpp>

namespace graze {

/// Whether `a`, moving from `pose_a`, hits `b` at any moment, both ends included. Decided without rounding.
///
/// So an open shape slides along a floor without hitting it, and no wall is too thin.
///
/// Always:
///   - swapping the shapes and reversing the motion keeps the answer;
///   - a motion hits exactly when one of its two halves does;
///   - with no motion it is `hits`.
///
/// Throws InvalidInput for a pose or motion with a number out of range or a zero turn.
[[nodiscard]] bool hits_during(const Shape& a, const Pose& pose_a, const Motion& motion, const Shape& b,
                               const Pose& pose_b);

/// When and where they first hit. There is a contact if and only if `hits_during` is true, which costs less
/// to ask. It throws as that does.
[[nodiscard]] std::optional<Contact> first_contact(const Shape& a, const Pose& pose_a, const Motion& motion,
                                                   const Shape& b, const Pose& pose_b);

/// Where a slide should stop: an `at` for `pose_a`, within 1e-9 of the first contact, to which `a` slides
/// without a hit. If the slide passes a gap that is narrower than an ulp, it may be before that gap. Nothing
/// if it starts in a hit, or never hits. It throws as `hits_during` does.
[[nodiscard]] std::optional<Point> free_position(const Shape& a, const Pose& pose_a, const Slide& slide,
                                                 const Shape& b, const Pose& pose_b);

/// An approximation of a swing's first contact, which may miss a hit or invent one.
///
/// It straightens the arc that the middle of `a` travels, lays `b` beside that line as it lay beside the arc,
/// and slides. That is near the truth only while both shapes are small next to their distance from the pivot.
/// A shape whose middle is the pivot does not move at all. It throws as `hits_during` does.
[[nodiscard]] std::optional<Contact> straightened_arc_contact(const Shape& a, const Pose& pose_a,
                                                              const Swing& swing, const Shape& b,
                                                              const Pose& pose_b);

}  // namespace graze
