#include "core/src/query/contact/curve.hpp"

namespace graze::contact {
namespace {

using exact::square;
using exact::taxicab;

/// Lines at a smaller angle, or centres nearer than this share of a radius, give curves that differ by no
/// more than rounding.
constexpr double negligible = 0x1p-46;

CurvePoint nearest_on_arc(const Curve& arc, Vec point) {
    const Vec way = arc.radius < 0 ? arc.start - point : point - arc.start;
    if (squared_length(way) > gap::negligible_square && gap::in_wedge(way, arc.from, arc.to)) {
        const double size = length(way);
        return {arc.start, {way.x / size, way.y / size}};
    }
    return {arc.start, dot(way, arc.from) >= dot(way, arc.to) ? arc.from : arc.to, true};
}

bool parallelogram_covers(Vec corner, Vec way, Vec arm, Vec middle, double half) {
    const Vec offset = middle - (corner + (way + arm) * 0.5);
    const double room = std::abs(cross(way, arm)) / 2;
    return std::abs(cross(way, offset)) + half * taxicab(way) < room &&
           std::abs(cross(arm, offset)) + half * taxicab(arm) < room;
}

Crossings of_lines(const Curve& one, const Curve& other) {
    const Vec along = left_of(one.from);
    const double sine = dot(along, other.from);
    if (std::abs(sine) < negligible) return {};
    const Vec start = one.start + one.from * one.radius;
    return {{start + along * ((dot(other.start - start, other.from) + other.radius) / sine)}, 1};
}

/// Of a circle, and the line at this height above its centre along a unit normal.
Crossings of_chord(const Curve& arc, Vec normal, double height) {
    const double squared_half = (arc.radius - height) * (arc.radius + height);
    if (squared_half < 0) return {};
    const Vec middle = arc.start + normal * height;
    const Vec half = left_of(normal) * std::sqrt(squared_half);
    return {{middle - half, middle + half}, 2};
}

Crossings of_circles(const Curve& one, const Curve& other) {
    // On the smaller circle, the rounding of the height moves a point the least.
    if (std::abs(one.radius) > std::abs(other.radius)) return of_circles(other, one);
    const Vec way = other.start - one.start;
    const double apart = length(way);
    if (apart <= negligible * std::abs(other.radius)) return {};
    const double height = (apart + (one.radius - other.radius) * (one.radius + other.radius) / apart) / 2;
    return of_chord(one, way * (1 / apart), height);
}

}  // namespace

CurvePoint nearest_point(const Curve& curve, Vec point) {
    if (curve.is_arc()) return nearest_on_arc(curve, point);
    const double share = dot(point - curve.start, curve.way) / squared_length(curve.way);
    return {curve.start + curve.way * std::clamp(share, 0.0, 1.0), curve.from, share < 0 || share > 1};
}

Box box_of(const Curve& curve) {
    Box box = exact::box_around(point(curve.at({curve.start, curve.from})),
                                point(curve.at({curve.start + curve.way, curve.to})));
    if (!curve.is_arc()) return box;
    for (const Vec axis : {Vec{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        if (gap::in_wedge(axis, curve.from, curve.to))
            box = exact::merged(box, exact::box_around(point(curve.at({curve.start, axis}))));
    }
    return box;
}

bool may_enter(const Curve& curve, Vec middle, double half) {
    const Vec offset = middle - curve.start;
    if (curve.is_arc()) return std::abs(length(offset) - std::abs(curve.radius)) <= 1.5 * half;
    return std::abs(dot(offset, curve.from) - curve.radius) <= half * taxicab(curve.from);
}

bool covers(const Curve& curve, Vec middle, double half) {
    if (!curve.is_solid) return false;
    const double room = curve.radius - 1.5 * half;
    if (room > 0 &&
        gap::squared_gap(middle, gap::SegmentPiece{curve.start, curve.start + curve.way}) < square(room))
        return true;
    return parallelogram_covers(curve.start, curve.way, curve.arms[0], middle, half) ||
           parallelogram_covers(curve.start, curve.way, curve.arms[1], middle, half);
}

// The arc's point with the normal n is at most radius + n·apart + |apart|² / 2·radius from the other centre.
bool lies_under(const Curve& arc, const Curve& solid, Vec middle, double half, double margin) {
    if (!arc.is_arc() || arc.radius <= half) return false;
    const Vec apart = arc.start - solid.start;
    const double beyond = dot(middle - arc.start, apart) + half * taxicab(apart) + squared_length(apart) / 2;
    return arc.radius + beyond / arc.radius < solid.radius - margin;
}

Crossings crossings_of(const Curve& one, const Curve& other) {
    if (one.is_arc() == other.is_arc()) return one.is_arc() ? of_circles(one, other) : of_lines(one, other);
    const Curve& arc = one.is_arc() ? one : other;
    const Curve& line = one.is_arc() ? other : one;
    return of_chord(arc, line.from, dot(line.start - arc.start, line.from) + line.radius);
}

}  // namespace graze::contact
