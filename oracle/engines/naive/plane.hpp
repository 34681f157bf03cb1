// Points, boxes and transforms in plain doubles.
#pragma once

#include <algorithm>
#include <cmath>

#include <graze/geometry.hpp>

#include "core/src/base/counts.hpp"
#include "oracle/engines/peers/rounded_transform.hpp"

namespace graze::naive {

using peers::RoundedTransform;

// The method is counted with the library's own counters, which move only in the target `naive_counted`.
using exact::count;
using exact::Counts;

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }

inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double length(Point a) { return std::hypot(a.x, a.y); }
inline Point turned_left(Point a) { return {-a.y, a.x}; }
inline Point halfway(Point a, Point b) { return 0.5 * (a + b); }

inline Point unit(Point a) {
    const double size = length(a);
    return {a.x / size, a.y / size};
}

/// Positive if `point` is to the left of the way from `a` to `b`.
inline double side(Point a, Point b, Point point) { return cross(b - a, point - a); }

inline Box merged(const Box& box, Point point) {
    return {{std::min(box.min.x, point.x), std::min(box.min.y, point.y)},
            {std::max(box.max.x, point.x), std::max(box.max.y, point.y)}};
}

inline Box box_about(Point center, double reach) {
    return {center - Point{reach, reach}, center + Point{reach, reach}};
}

/// A coordinate that is not a number is in no range.
inline bool in_range(Point point, const Box& box) {
    return box.min.x <= point.x && point.x <= box.max.x && box.min.y <= point.y && point.y <= box.max.y;
}

inline bool overlap(const Box& a, const Box& b) {
    return a.min.y <= b.max.y && b.min.y <= a.max.y && a.min.x <= b.max.x && b.min.x <= a.max.x;
}

inline Point carried(Point point, const RoundedTransform& transform) { return transform(point); }
inline RoundedTransform inverse(const RoundedTransform& transform) {
    return RoundedTransform{}.seen_from(transform);
}

}  // namespace graze::naive
