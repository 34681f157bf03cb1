// Straight links on a grid of whole numbers, each standing for a piece of a true boundary.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace graze::oracle::tolerance {

/// No coordinate is above 2^grid_bits, so every product here fits.
inline constexpr int grid_bits = 59;

using Steps = std::int64_t;
using Wide = __int128_t;

/// More than all the roundings that bring a point onto the grid.
inline constexpr Steps snap = 16;

struct Spot {
    Steps x = 0;
    Steps y = 0;

    bool operator==(const Spot&) const = default;
};

inline Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
inline Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
inline Wide inner(Spot a, Spot b) { return Wide{a.x} * b.x + Wide{a.y} * b.y; }
inline Wide outer(Spot a, Spot b) { return Wide{a.x} * b.y - Wide{a.y} * b.x; }

/// Never too small.
Steps length_of(Spot vector);

/// A vector to the right of `run`, of that length to within two steps. `run` is not zero.
Spot right_of(Spot run, Steps length);

struct Rim {
    Spot center;
    Steps radius = 0;
};

struct Link {
    Spot start;
    Spot end;
    /// The true piece can be pulled onto the link without moving any point of it farther than this.
    Steps slack = snap;
    /// If the piece is an arc: counter-clockwise, and of half a turn at most.
    std::optional<Rim> rim;
};

Link chord(Spot start, Spot end, Rim rim);

/// Whether the spot is proved to be more than `reach` from the link.
bool is_beyond(Spot spot, const Link& link, Steps reach);

/// Whether the links' boxes are more than `reach` apart.
inline bool boxes_are_beyond(const Link& a, const Link& b, Steps reach) {
    const auto parted = [&](Steps Spot::*axis) {
        return std::min(a.start.*axis, a.end.*axis) - std::max(b.start.*axis, b.end.*axis) > reach ||
               std::min(b.start.*axis, b.end.*axis) - std::max(a.start.*axis, a.end.*axis) > reach;
    };
    return parted(&Spot::x) || parted(&Spot::y);
}

/// Whether they cross once `a` is shifted by (ε, ε²), after which no two links merely touch.
bool cross(const Link& a, const Link& b);

}  // namespace graze::oracle::tolerance
