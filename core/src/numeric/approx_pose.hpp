// Poses in plain doubles, and how far they can put a point from its true place.
//
// Errors are lengths, in units of u = 2⁻⁵³. A rotor made from a turn or a part transform is off by at most 8.
// A complex product adds 3 to the errors of its factors, and a sum adds 1.
//
// The longest chain carries a point of one part into the frame of another: through a part transform, a pose,
// a pose undone and a part transform undone. Its rotor is off by 4·8 + 3·3 = 41, so the turned point is off
// by 44 of its own length. Of the three shifts, the first part transform's is off the most: 6 of its own, 22
// through the two poses, 11 through the other part transform and 2 for the sums, which is 41. With the last
// sum and one scaling, a point is off by less than 48u times the *extent*: the lengths of the point and the
// three shifts, added up.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/src/numeric/box.hpp"
#include "core/src/numeric/vec.hpp"

namespace graze::exact {

/// A carried point is within this share of the extent of its true place: 64u.
inline constexpr double point_error = 0x1p-47;

/// Extents count as no less than this. Underflow loses up to 2⁻¹⁰⁷⁵ a product, which is u/16 of it, so the
/// 16u to spare above cover far more products than a point goes through.
inline constexpr double least_extent = 0x1p-1018;

/// What a carried box must grow by to hold all that it should: 512u of the extent. A box's corner may lie
/// twice as far out as any point, and its way there and back costs less than 48 + 96, so it needs less than
/// 300.
inline constexpr double box_error = 0x1p-44;
inline double box_slack(double extent) { return box_error * (extent + least_extent); }

/// At least the length.
inline double taxicab(Vec<double> a) { return std::abs(a.x) + std::abs(a.y); }

inline Point point(Vec<double> a) { return {a.x, a.y}; }

/// Whether it turns by whole quarters.
inline bool is_upright(Turn turn) {
    return turn.q == 0 || turn.p == 0 || std::abs(turn.p) == std::abs(turn.q);
}

/// The rotation as (cosine, sine). All code in plain doubles gets it here, but for the filter's kernels,
/// which fuse their products (place-inl.hpp). `rotation` in transform.hpp is the same without the division,
/// for exact numbers.
///
/// The cosine is off by at most 6u (2 from the numerator, 4 from the division) and the sine by 5u.
inline Vec<double> rotor_of(Turn turn) {
    if (turn.q == 0) return {1, 0};
    Vec<double> half{turn.p, turn.q};
    if (taxicab(half) < 0x1p-400) half = half * 0x1p700;  // Exact, and keeps the squares from vanishing.
    return turned(half, half) * (1 / squared_length(half));
}

/// Off by at most 5u.
inline Vec<double> unit_vector(Direction direction) {
    const double larger = std::max(std::abs(direction.x), std::abs(direction.y));
    const Vec<double> normalized{direction.x / larger, direction.y / larger};
    return normalized * (1 / std::sqrt(squared_length(normalized)));
}

struct ApproxPose {
    Vec<double> rotor{1, 0};
    Vec<double> shift;

    Vec<double> carry(Vec<double> a) const { return turned(a, rotor) + shift; }

    /// The box around a carried box, but for rounding: grow it by `box_slack`.
    Box carry(const Box& box) const {
        const Vec<double> center = carry(middle_of(box));
        const Vec<double> half = half_of(box);
        const double c = std::abs(rotor.x);
        const double s = std::abs(rotor.y);
        const Vec<double> reach{c * half.x + s * half.y, s * half.x + c * half.y};
        return {point(center - reach), point(center + reach)};
    }
};

/// The pose in a frame that has the world's axes, and its origin at `origin`.
inline ApproxPose approx_pose(const Pose& pose, Point origin = {}) {
    return {rotor_of(pose.turn), vec<double>(pose.at) - vec<double>(origin)};
}

/// Holds whatever a box does, once that is turned about the origin. None of it is farther out than `reach`.
inline Box turned_box(const Box& box, Turn turn, double reach) {
    return grown(ApproxPose{rotor_of(turn)}.carry(box), box_slack(reach));
}

/// First `inner`, then `outer`.
inline ApproxPose compose(const ApproxPose& outer, const ApproxPose& inner) {
    return {turned(inner.rotor, outer.rotor), outer.carry(inner.shift)};
}

inline ApproxPose inverse(const ApproxPose& pose) {
    const Vec<double> back = conjugate(pose.rotor);
    return {back, -turned(pose.shift, back)};
}

}  // namespace graze::exact
