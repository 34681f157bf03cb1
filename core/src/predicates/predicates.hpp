// Exact signs of input points, lines and circles. Degrees are those without poses.
#pragma once

#include <span>

#include "core/src/predicates/terms.hpp"

namespace graze::exact {

/// Positive left of the line, negative right of it. Degree 2.
Sign side(const Line& line, const InputPoint& point);

/// The same for the line from `a` to `b`; zero if they coincide.
Sign side(const InputPoint& a, const InputPoint& b, const InputPoint& point);

/// Whether the fast stage alone finds one of the points on that side of the line from `a` to `b`.
bool any_clearly_on(Sign which, const InputPoint& a, const InputPoint& b, std::span<const InputPoint> points);

/// Positive ahead of the line's origin, zero abreast of it, negative behind. Degree 2.
Sign ahead(const Line& line, const InputPoint& point);

/// Positive inside the circle, zero on it, negative outside. Degree 2.
Sign in_circle(const InputCircle& circle, const InputPoint& point);

/// Positive if the line cuts the circle, zero if it is a tangent, negative if it passes by. Degree 4.
Sign line_cuts_circle(const InputCircle& circle, const Line& line);

/// Positive if the discs overlap, zero if they touch from outside, negative if they are apart. Degree 2.
Sign discs_overlap(const InputCircle& a, const InputCircle& b);

/// Positive if the circles cross, negative if they share no point, zero if they are tangent or the same.
/// Degree 4.
Sign rims_cross(const InputCircle& a, const InputCircle& b);

/// Positive if `to` points left of `from`, zero if they are parallel. Degree 2.
Sign orientation(const Heading& from, const Heading& to);

/// Positive if they make an acute angle, zero if a right one. Degree 2.
Sign dot_sign(const Heading& a, const Heading& b);

/// The sign of a − b. No pose changes a length, so the inputs decide.
inline Sign compare(const Length& a, const Length& b) { return sign(a.source - b.source); }

/// For an InputPoint, an ImplicitPoint or a PerturbedPoint.
template <class Where>
bool coincide(const InputPoint& input, const Where& where) {
    return in_circle(InputCircle{input, length(*input.side, 0)}, where) == Sign::zero;
}

template <class Where>
Sign side(const InputPoint& a, const InputPoint& b, const Where& where) {
    return side(line_through(a, b), where);
}

}  // namespace graze::exact
