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
struct SegmentPiece {
    Vec a;
    Vec b;
};

struct ArcPiece {
    Vec center;
    double radius = 0;
    Vec from;  ///< A unit vector, like `to`.
    Vec to;
    shape::ArcAngle angle = shape::ArcAngle::full;

    Vec at(Vec unit) const { return center + unit * radius; }
};

/// A vector with a smaller square counts as no vector, which keeps underflow out of every divisor.
inline constexpr double negligible_square = 0x1p-400;

inline double length(Vec a) { return std::sqrt(squared_length(a)); }

inline SegmentPiece carried(const SegmentPiece& segment, const exact::ApproxPose& pose) {
    return {pose.carry(segment.a), pose.carry(segment.b)};
}

inline ArcPiece carried(const ArcPiece& arc, const exact::ApproxPose& pose) {
    return {pose.carry(arc.center), arc.radius, turned(arc.from, pose.rotor), turned(arc.to, pose.rotor),
            arc.angle};
}

/// For up to half a turn. Once rounding has closed a thin wedge, its two half-planes also share the opposite
/// direction, which the third test rules out.
inline bool in_wedge(Vec direction, Vec from, Vec to) {
    return cross(from, direction) >= 0 && cross(direction, to) >= 0 &&
           (dot(from, to) <= 0 || dot(direction, from + to) > 0);
}

/// It may err only within rounding of an end, where the end is as near.
inline bool spans(const ArcPiece& arc, Vec direction) {
    if (arc.angle == shape::ArcAngle::minor) return in_wedge(direction, arc.from, arc.to);
    return arc.angle == shape::ArcAngle::full || !in_wedge(direction, arc.to, arc.from);
}

inline double squared_gap(Vec point, const SegmentPiece& segment) {
    const Vec edge = segment.b - segment.a;
    const Vec offset = point - segment.a;
    const double along = dot(offset, edge);
    const double whole = squared_length(edge);
    if (along <= 0 || whole < negligible_square) return squared_length(offset);
    if (along >= whole) return squared_length(point - segment.b);
    return exact::square(cross(edge, offset)) / whole;
}

inline double squared_gap(Vec point, const ArcPiece& arc) {
    const Vec offset = point - arc.center;
    if (spans(arc, offset)) return exact::square(length(offset) - arc.radius);
    return std::min(squared_length(point - arc.at(arc.from)), squared_length(point - arc.at(arc.to)));
}

/// The direction, one way or the other, of a line that is square to both.
inline Vec common_normal(const ArcPiece& /*any*/, const SegmentPiece& other) {
    return left_of(other.b - other.a);
}
inline Vec common_normal(const ArcPiece& arc, const ArcPiece& other) { return other.center - arc.center; }

/// A straight piece offers only its ends: a curve offers the point that faces it, and two parallel pieces are
/// as near at an end as anywhere.
template <class Other>
double least_squared_gap(const SegmentPiece& segment, const Other& other) {
    return std::min(squared_gap(segment.a, other), squared_gap(segment.b, other));
}

template <class Other>
double least_squared_gap(const ArcPiece& arc, const Other& other) {
    double least = std::min(squared_gap(arc.at(arc.from), other), squared_gap(arc.at(arc.to), other));
    const Vec normal = common_normal(arc, other);
    if (squared_length(normal) < negligible_square) return least;
    const double size = length(normal);
    const Vec unit{normal.x / size, normal.y / size};
    for (const Vec facing : {unit, -unit}) {
        if (spans(arc, facing)) least = std::min(least, squared_gap(arc.at(facing), other));
    }
    return least;
}

/// The same bits in either order.
template <class A, class B>
double gap_between(const A& a, const B& b) {
    return std::sqrt(std::min(least_squared_gap(a, b), least_squared_gap(b, a)));
}

}  // namespace graze::gap
