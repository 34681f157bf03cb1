// Culling, in coordinates that suit the motion. A point keeps its *lane* and adds to its *progress*: across
// and along a slide, or the distance from the pivot and the angle about it. Two things can meet only if their
// lanes overlap, and no sooner than the gap in progress allows.
#pragma once

#include <limits>
#include <numbers>

#include "core/src/query/sweep/course.hpp"

namespace graze::sweep {

/// The points within `radius` of a segment.
struct Capsule {
    Vec<double> a;
    Vec<double> b;
    double radius = 0;

    static Capsule around(const Box& box) {
        const Vec<double> middle = exact::middle_of(box);
        const Vec<double> half = exact::half_of(box);
        const Vec<double> axis = half.x > half.y ? Vec<double>{half.x, 0} : Vec<double>{0, half.y};
        return {middle - axis, middle + axis, std::min(half.x, half.y)};
    }

    Capsule carried(const exact::RoughPose& pose, double slack) const {
        return {pose.carry(a), pose.carry(b), radius + slack};
    }
};

/// A rectangle in lane and progress.
struct Span {
    double least_lane = 0;
    double most_lane = 0;
    double progress = 0;  ///< In the middle.
    double leeway = 0;    ///< Either way from there.

    /// It shares no lane with any other.
    static Span nowhere() { return {0, -std::numeric_limits<double>::infinity()}; }

    bool shares_lane(const Span& other) const {
        return least_lane <= other.most_lane && other.least_lane <= most_lane;
    }
};

/// It takes capsules in a frame with the course's origin, each grown by `slack`. That covers their own errors
/// and all rounding here, which is less than 100u of the extent in a length, and as much of a radian in an
/// angle.
class Track {
public:
    static constexpr double never = std::numeric_limits<double>::infinity();

    explicit Track(const Course& course) : swings_(course.swings), drift_(course.drift) {
        if (swings_) {
            heading_.x = course.clockwise ? -1 : 1;
            length_ = 2 * course.half_angle();
        } else if (course.by.x != 0 || course.by.y != 0) {
            heading_ = exact::unit_vector({course.by.x, course.by.y});
            length_ = dot(heading_, course.by);
        }
        pace_ = (1 - 0x1p-40) / (length_ + least_slack);
    }

    /// For things that are within this extent of the origin.
    double slack(double extent) const { return exact::box_slack(extent) + drift_ + least_slack; }

    Span span(const Capsule& capsule) const { return span(capsule, {-never, never}); }

    /// If it shares no lane with `other`, its progress is not worked out.
    Span span(const Capsule& capsule, const Span& other) const {
        return swings_ ? swung(capsule, other) : slid(capsule);
    }

    /// At most the share of the course at which something in `a` first meets something in `b`.
    double earliest(const Span& a, const Span& b) const {
        if (!a.shares_lane(b)) return never;
        const double leeway = a.leeway + b.leeway;
        double ahead = b.progress - a.progress;
        if (swings_) {
            ahead += ahead < 0 ? full_turn : 0;
            if (ahead + leeway >= full_turn) return 0;
        }
        return ahead < -leeway ? never : std::max(ahead - leeway, 0.0) * pace_;
    }

    /// Whether all in `a` is surely past all in `b` by this share of a slide.
    bool has_passed(const Span& a, const Span& b, double share) const {
        return !swings_ && b.progress - a.progress + (a.leeway + b.leeway) < share * length_ * (1 - 0x1p-40);
    }

    /// At most the share of the course in which something in the span goes this far.
    double time_for(double length, const Span& span) const {
        return (swings_ ? length / span.most_lane : length) * pace_;
    }

private:
    /// More than a length can lose when its square underflows.
    static constexpr double least_slack = 0x1p-500;
    static constexpr double full_turn = 2 * std::numbers::pi;

    Span slid(const Capsule& capsule) const {
        const Vec<double> a{dot(heading_, capsule.a), cross(heading_, capsule.a)};
        const Vec<double> b{dot(heading_, capsule.b), cross(heading_, capsule.b)};
        return {std::min(a.y, b.y) - capsule.radius, std::max(a.y, b.y) + capsule.radius, (a.x + b.x) / 2,
                std::abs(a.x - b.x) / 2 + capsule.radius};
    }

    Span swung(const Capsule& capsule, const Span& other) const;

    bool swings_;
    double drift_;
    Vec<double> heading_{1, 0};  ///< Of a swing, x is the sign of its angle.
    double length_ = 0;          ///< The progress of the whole course.
    double pace_;                ///< At most the share of the course in a unit of progress.
};

}  // namespace graze::sweep
