// How one shape moves as seen from another, and how moments of that are told.
//
// A moment is a *time vector*: a vector (P, Q) of any length with Q ≥ 0. A slide has then gone Q/P of its
// way, and a swing has turned by 2·atan2(Q, P). So the start is (1, 0), a later time vector points further
// left, and no moment needs an angle or a division.
#pragma once

#include <graze/geometry.hpp>
#include <graze/motion.hpp>

#include "core/src/numeric/approx_pose.hpp"
#include "core/src/numeric/error_free.hpp"
#include "core/src/numeric/transform.hpp"
#include "core/src/query/sweep/angle.hpp"

namespace graze::sweep {

using exact::Vec;
using exact::vec;

struct RelativeMotion {
    /// The first shape moves and the second stays.
    explicit RelativeMotion(const Motion& motion) {
        if (const auto* swing = std::get_if<Swing>(&motion)) {
            swings = true;
            clockwise = swing->is_clockwise();
            pivot = swing->about;
            end = {swing->turn.p, std::abs(swing->turn.q)};
        } else {
            way_of_a.b = std::get<Slide>(motion).by;
            by = vec<double>(way_of_a.b);
        }
    }

    /// Both slide, each from one end of a segment to the other. No double need hold the difference.
    RelativeMotion(const Segment& of_a, const Segment& of_b) : way_of_a(of_a), way_of_b(of_b) {
        const auto difference = [&](Vec<double> to, Vec<double> from) {
            const exact::Split x = exact::two_sum(to.x, -from.x);
            const exact::Split y = exact::two_sum(to.y, -from.y);
            drift += 2 * exact::taxicab({x.lost, y.lost});
            return Vec<double>{x.rounded, y.rounded};
        };
        const Vec<double> first = difference(vec<double>(of_a.b), vec<double>(of_a.a));
        const Vec<double> second = difference(vec<double>(of_b.b), vec<double>(of_b.a));
        by = difference(first, second);
    }

    /// Where a frame for two shapes has its origin, given where the second is.
    Point origin(const Pose& of_b) const { return swings ? pivot : of_b.at; }

    /// If true, nothing moves.
    bool is_still() const { return swings ? end.y == 0 && end.x > 0 : by.x == 0 && by.y == 0 && drift == 0; }

    /// Of a swing, without its sign.
    double half_angle() const { return angle_of(end); }

    bool swings = false;
    Vec<double> end{1, 1};  ///< The last moment's time vector.

    Point pivot;
    bool clockwise = false;

    Segment way_of_a;
    Segment way_of_b;
    Vec<double> by;    ///< The first way less the second, rounded.
    double drift = 0;  ///< At least what that rounding lost.
};

/// A relative motion in a frame, as numbers of one stage. Its pivot is the origin.
template <class N>
struct FrameMotion {
    bool swings = false;
    bool clockwise = false;
    Vec<N> by;

    FrameMotion reversed() const { return {swings, !clockwise, -by}; }

    /// Of a point that swings, by the radian.
    Vec<N> velocity(const Vec<N>& point) const { return left_of(clockwise ? -point : point); }

    /// Where the motion has brought a vector by a moment, magnified by `weight`. A time vector is a turn, but
    /// of computed numbers, so `exact::rotation` with its shortcuts for input doubles does not serve.
    Vec<N> turn(const Vec<N>& vector, const Vec<N>& time_vector) const {
        if (!swings) return vector * time_vector.x;
        const N sine = exact::twice(time_vector.x * time_vector.y);
        return turned(vector, {(time_vector.x - time_vector.y) * (time_vector.x + time_vector.y),
                               clockwise ? -sine : sine});
    }

    /// The same for a point.
    Vec<N> carry(const Vec<N>& point, const Vec<N>& time_vector) const {
        return swings ? turn(point, time_vector) : point * time_vector.x + by * time_vector.y;
    }

    /// Positive for every moment of the motion.
    N weight(const Vec<N>& time_vector) const { return swings ? squared_length(time_vector) : time_vector.x; }
};

}  // namespace graze::sweep
