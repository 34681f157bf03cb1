#pragma once

#include <array>

#include "core/src/query/sweep/relative_motion.hpp"

namespace graze::sweep {

/// Where two parts are at the start, in plain doubles. The frame has the world's axes, and its origin where
/// the motion says.
struct SweepFrame {
    /// A point is within this share of the extent of its true place: 32u. It is R·p + P·m + t, for the
    /// pose's rotor P, that and the part transform's composed to R, a point p of the part, the part
    /// transform's shift m and the way t to the pose. By the rules of approx_pose.hpp, each term is off by so
    /// many u of its own length:
    ///
    ///   R·p   8 + 8 + 3 for R, 3 for the product, 1 for a sum, and 5 + 1 + 1 if p is a tip    30
    ///   P·m   4 for m, which is a quotient, 8 for P, 3 for the product, and 2 for the sums    17
    ///   t     1 for the difference, and 2 for the sums                                         3
    ///
    /// The three lengths add up to the extent at most. Underflow takes u/16 of `least_extent` from each of
    /// the 12 products and quotients that are lengths, which leaves the whole below 31.
    static constexpr double point_error = 0x1p-48;

    /// For parts with no part transform.
    SweepFrame(const RelativeMotion& along, const Pose& a, double reach_a, const Pose& b, double reach_b)
        : motion(along),
          origin(along.origin(b)),
          approx{exact::approx_pose(a, origin), exact::approx_pose(b, origin)},
          extent(exact::least_extent + (exact::taxicab(approx[0].shift) + reach_a) +
                 (exact::taxicab(approx[1].shift) + reach_b)) {}

    const RelativeMotion& motion;
    Point origin;
    std::array<exact::ApproxPose, 2> approx;  ///< From each part's coordinates.
    double extent;  ///< At least the distances from the origin of any point of each, added up.
};

}  // namespace graze::sweep
