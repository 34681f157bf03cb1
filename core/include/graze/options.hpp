#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace graze {

/// How overlapping boxes are found. Every strategy gives the same pairs.
enum class Strategy {
    automatic,  ///< The library's choice.
    grid,       ///< A flat grid, rebuilt each frame.
    brute,      ///< Every box against every other.
    strips,     ///< Horizontal strips, each sorted and swept, rebuilt each frame.
    sap,        ///< Sweep and prune along one axis, kept sorted between frames.
    tree,       ///< A hierarchy of boxes.
};

/// A simple figure that stands in for a polygon in a first test.
enum class Volume {
    automatic,  ///< The library's choice, which may be none.
    none,
    disc,
    rectangle,  ///< At any angle.
    sector,     ///< Of any sweep, so a disc if that fits best.
};

/// How the polygons and chains of a shape are prepared. It changes the speed, and never an answer.
struct ShapeOptions {
    Volume outer = Volume::automatic;  ///< Holds the polygon, so what misses it is a miss.
    Volume inner = Volume::automatic;  ///< Lies in the polygon, so what hits it is a hit.

    bool operator==(const ShapeOptions&) const = default;
};

/// Two bodies can pair only if each one's layer shares a bit with the other's mask.
struct Filter {
    std::uint32_t layer = 1;
    std::uint32_t mask = 0xFFFFFFFF;

    bool operator==(const Filter&) const = default;
};

/// Calls `task` once with each number below `count`, on any threads, and returns when all are done.
/// The library starts no thread of its own.
using ParallelLoop = std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

}  // namespace graze
