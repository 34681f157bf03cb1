// The gap between two pieces of boundary that do not cross, in plain doubles of size 2 at most.
//
// Of two nearest points, one is an end of its piece, or else the line between them is square to both pieces.
// So each piece offers its ends and the points where it faces the other squarely, and the least distance from
// those to the other piece is the gap. Every offer lies on its piece but for rounding, so none can make the
// gap too small. Where rounding blurs which point faces the other (centres that nearly coincide, a segment
// that is nearly a point), the gap hardly depends on the choice.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/src/shape/primitives.hpp"

namespace graze::gap {

using Vec = exact::Vec<double>;

/// A segment, which may have no length.
struct Straight {
    Vec a;
    Vec b;
};

struct Curve {
    Vec center;
    double radius = 0;
    Vec from;  ///< A unit vector, like `to`.
    Vec to;
    shape::Sweep sweep = shape::Sweep::full;

    Vec at(Vec unit) const { return center + unit * radius; }
};

/// A vector with a smaller square counts as no vector, which keeps underflow out of every divisor.
inline constexpr double negligible_square = 0x1p-400;

inline double length(Vec a) { return std::sqrt(squared_length(a)); }

inline Straight carried(const Straight& straight, const exact::RoughPose& pose) {
    return {pose.carry(straight.a), pose.carry(straight.b)};
}

inline Curve carried(const Curve& curve, const exact::RoughPose& pose) {
    return {pose.carry(curve.center), curve.radius, turned(curve.from, pose.rotor),
            turned(curve.to, pose.rotor), curve.sweep};
}

/// For up to half a turn. Once rounding has closed a thin wedge, its two half-planes also share the opposite
/// direction, which the third test rules out.
inline bool in_wedge(Vec direction, Vec from, Vec to) {
    return cross(from, direction) >= 0 && cross(direction, to) >= 0 &&
           (dot(from, to) <= 0 || dot(direction, from + to) > 0);
}

/// It may err only within rounding of an end, where the end is as near.
inline bool sweeps_over(const Curve& curve, Vec direction) {
    if (curve.sweep == shape::Sweep::minor) return in_wedge(direction, curve.from, curve.to);
    return curve.sweep == shape::Sweep::full || !in_wedge(direction, curve.to, curve.from);
}

inline double squared_gap(Vec point, const Straight& straight) {
    const Vec edge = straight.b - straight.a;
    const Vec offset = point - straight.a;
    const double along = dot(offset, edge);
    const double whole = squared_length(edge);
    if (along <= 0 || whole < negligible_square) return squared_length(offset);
    if (along >= whole) return squared_length(point - straight.b);
    return exact::square(cross(edge, offset)) / whole;
}

inline double squared_gap(Vec point, const Curve& curve) {
    const Vec offset = point - curve.center;
    if (sweeps_over(curve, offset)) return exact::square(length(offset) - curve.radius);
    return std::min(squared_length(point - curve.at(curve.from)), squared_length(point - curve.at(curve.to)));
}

/// The direction, one way or the other, of a line that is square to both.
inline Vec common_normal(const Curve& /*any*/, const Straight& other) { return left_of(other.b - other.a); }
inline Vec common_normal(const Curve& curve, const Curve& other) { return other.center - curve.center; }

/// A straight piece offers only its ends: a curve offers the point that faces it, and two parallel pieces are
/// as near at an end as anywhere.
template <class Other>
double best_offer(const Straight& straight, const Other& other) {
    return std::min(squared_gap(straight.a, other), squared_gap(straight.b, other));
}

template <class Other>
double best_offer(const Curve& curve, const Other& other) {
    double least = std::min(squared_gap(curve.at(curve.from), other), squared_gap(curve.at(curve.to), other));
    const Vec normal = common_normal(curve, other);
    if (squared_length(normal) < negligible_square) return least;
    const double size = length(normal);
    const Vec unit{normal.x / size, normal.y / size};
    for (const Vec facing : {unit, -unit}) {
        if (sweeps_over(curve, facing)) least = std::min(least, squared_gap(curve.at(facing), other));
    }
    return least;
}

/// The same bits in either order.
template <class A, class B>
double gap_between(const A& a, const B& b) {
    return std::sqrt(std::min(best_offer(a, b), best_offer(b, a)));
}

}  // namespace graze::gap
