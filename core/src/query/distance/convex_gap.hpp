// Two points, discs, segments or small convex polygons, each perhaps buffered, measured in plain doubles. All
// here depends on the geometry alone and not on the Tuning, so the bits of a result do not either.
#pragma once

#include <array>

#include "core/src/numeric/approx_pose.hpp"
#include "core/src/shape/convex_core.hpp"

namespace graze::gap {

struct PosedCore {
    const shape::ConvexCore& core;
    const Pose& pose;
};

/// At least the error of a corner's height over an edge: it is off by `point_error` once carried, and its
/// height by as much again. It is 0 unless both have cores and no square of a length leaves the range, and
/// errors go by the size and not by the coordinates.
inline double height_error(PosedCore a, PosedCore b) {
    const double size = a.core.size + b.core.size;
    const double reach = a.core.reach + b.core.reach;
    const double extent =
        exact::taxicab(exact::vec<double>(a.pose.at) - exact::vec<double>(b.pose.at)) + reach;
    const bool serves =
        a.core.corners * b.core.corners != 0 && size > 0x1p-40 && extent < 0x1p40 && reach < 128 * size;
    return serves ? 2 * exact::point_error * extent : 0;
}

/// Each core's pose in the world, and that of the other in its own frame.
struct CorePair {
    CorePair(PosedCore a, PosedCore b)
        : cores{&a.core, &b.core}, poses{exact::approx_pose(a.pose), exact::approx_pose(b.pose)} {
        const exact::Vec<double> apart = poses[0].shift - poses[1].shift;
        const exact::Vec<double> rotor = turned(poses[0].rotor, conjugate(poses[1].rotor));
        seen_by = {{{conjugate(rotor), turned(-apart, conjugate(poses[0].rotor))},
                    {rotor, turned(apart, conjugate(poses[1].rotor))}}};
    }

    std::array<const shape::ConvexCore*, 2> cores;
    std::array<exact::ApproxPose, 2> poses;
    std::array<exact::ApproxPose, 2> seen_by;
};

/// The edge from which the other core stands the highest, and that core's lowest corner.
struct Reference {
    unsigned side = 0;
    unsigned edge = 0;
    unsigned corner = 0;
};

Reference find_reference(const CorePair& pair);

/// Fills in where the shapes are nearest, and returns true, if they are surely apart. The distance is then
/// off by less than 4 times their `height_error`. If they surely hit, it also returns true, with a negative
/// distance and nothing else.
bool convex_gap(PosedCore a, PosedCore b, Separation& found);

}  // namespace graze::gap
