// How near two shapes are, or how deep they overlap. All numbers here have the same bits on every machine.
#pragma once

#include <optional>

#include <graze/manifold.hpp>
#include <graze/shape.hpp>

namespace graze {

/// Where two shapes that miss are nearest. Nothing if they hit, which is decided without rounding, or if one
/// is empty.
///
/// The shapes are measured as closed, so open ones that touch are 0 apart, and still have a normal. The
/// distance and the points are as accurate as `distance`.
///
/// Throws InvalidInput for a pose with a number out of range or a zero turn.
[[nodiscard]] std::optional<Separation> separation(const Shape& a, const Pose& pose_a, const Shape& b,
                                                   const Pose& pose_b);

/// The shortest translation of `a` that parts two shapes that hit. Nothing if they miss, which is decided
/// without rounding.
///
/// It holds for any shapes, concave ones and unions too, within 1e-9 of their size. A place with less room to
/// spare than that, or than the doubles near `at` are apart, may be passed over.
///
/// Throws InvalidInput for a bad pose, and for an overlap so deep and intricate that the search would take
/// more than `max_depth_steps`.
[[nodiscard]] std::optional<Penetration> penetration(const Shape& a, const Pose& pose_a, const Shape& b,
                                                     const Pose& pose_b);

/// An `at` for `pose_a` at which `hits` is false. It is `pose_a.at` if they miss, and else within 1e-9 of
/// their size, or a few doubles, of where `penetration` leads. It throws as that does.
[[nodiscard]] Point free_position(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b);

}  // namespace graze
