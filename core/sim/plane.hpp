// Arithmetic on the public Point, in plain doubles. Scenarios, answers and every call of the library take
// that type, so exact::Vec would need a conversion at each use.
#pragma once

#include <array>
#include <cmath>
#include <limits>

#include <graze/pose.hpp>

namespace graze::sim {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

using Axis = double Point::*;
inline constexpr std::array<Axis, 2> axes{&Point::x, &Point::y};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator-(Point a) { return {-a.x, -a.y}; }
inline Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
inline Point operator/(Point a, double divisor) { return {a.x / divisor, a.y / divisor}; }

inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline double taxicab(Point a) { return std::abs(a.x) + std::abs(a.y); }

/// The same rotation, with p² + q² = 1 as the functions below need it.
inline Turn normalised(Turn turn) {
    const Point tame = Point{turn.p, turn.q} / taxicab({turn.p, turn.q});
    const Point unit = tame / length(tame);
    return {unit.x, unit.y};
}

inline Turn composed(Turn a, Turn b) { return {a.p * b.p - a.q * b.q, a.p * b.q + a.q * b.p}; }

/// Where the turn takes the x axis.
inline Point heading(Turn turn) { return {turn.p * turn.p - turn.q * turn.q, 2 * turn.p * turn.q}; }

}  // namespace graze::sim
