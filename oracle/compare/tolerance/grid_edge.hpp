// Straight edges on a grid of whole numbers, each standing for a piece of a true boundary.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace graze::oracle::tolerance {

/// No coordinate is above 2^grid_bits, so every product here fits.
inline constexpr int grid_bits = 59;

using Steps = std::int64_t;
using Int128 = __int128_t;

/// More than all the roundings that bring a point onto the grid.
inline constexpr Steps snap = 16;

struct GridPoint {
    Steps x = 0;
    Steps y = 0;

    bool operator==(const GridPoint&) const = default;
};

inline GridPoint operator+(GridPoint a, GridPoint b) { return {a.x + b.x, a.y + b.y}; }
inline GridPoint operator-(GridPoint a, GridPoint b) { return {a.x - b.x, a.y - b.y}; }
inline Int128 dot(GridPoint a, GridPoint b) { return Int128{a.x} * b.x + Int128{a.y} * b.y; }
inline Int128 cross(GridPoint a, GridPoint b) { return Int128{a.x} * b.y - Int128{a.y} * b.x; }

/// Never too small.
Steps length_of(GridPoint vector);

/// A vector to the right of `run`, of that length to within two steps. `run` is not zero.
GridPoint right_of(GridPoint run, Steps length);

struct Rim {
    GridPoint center;
    Steps radius = 0;
};

struct GridEdge {
    GridPoint start;
    GridPoint end;
    /// The true piece can be pulled onto the edge without moving any point of it farther than this.
    Steps slack = snap;
    /// If the piece is an arc: counter-clockwise, and of half a turn at most.
    std::optional<Rim> rim;
};

GridEdge chord(GridPoint start, GridPoint end, Rim rim);

/// Whether the point is proved to be more than `reach` from the edge.
bool is_beyond(GridPoint point, const GridEdge& edge, Steps reach);

/// Whether the edges' boxes are more than `reach` apart.
inline bool boxes_are_beyond(const GridEdge& a, const GridEdge& b, Steps reach) {
    const auto parted = [&](Steps GridPoint::*axis) {
        return std::min(a.start.*axis, a.end.*axis) - std::max(b.start.*axis, b.end.*axis) > reach ||
               std::min(b.start.*axis, b.end.*axis) - std::max(a.start.*axis, a.end.*axis) > reach;
    };
    return parted(&GridPoint::x) || parted(&GridPoint::y);
}

/// Whether they cross once `a` is shifted by (ε, ε²), after which no two edges merely touch.
bool crosses(const GridEdge& a, const GridEdge& b);

}  // namespace graze::oracle::tolerance
