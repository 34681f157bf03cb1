// The commonest contacts, in plain doubles: a circle that crosses an edge or another circle, well clear of
// the edge's ends, of a graze and of both ends of the motion. A corner is a circle of no radius.
//
// With X the extent, a point is off by 32u·X, an edge's direction and length by 26u, and a radius by less. So
// every length along or across an edge, or between centres, is off by less than E = 128u·X.
#pragma once

#include "core/src/base/compiler.hpp"
#include "core/src/filter/filter_result.hpp"
#include "core/src/query/sweep/meeting.hpp"

namespace graze::sweep {

/// Of a time, of a point over the extent, and of a normal. It is 4.7e-10.
inline constexpr double tolerance = 0x1p-31;

/// What is known of a sweep. A hit after the start has a point, as the second shape sees it, and a normal.
struct FilteredSweep {
    filter::FilterResult result = filter::FilterResult::unsure;
    double time = 0;
    Vec<double> point;
    Vec<double> normal;

    /// Of a hit. The second shape may be sliding too. Adding zero turns −0 into 0.
    std::optional<Contact> contact(const RelativeMotion& motion) const {
        // Filled in place: copying it would wait for the bytes just written.
        std::optional<Contact> found(std::in_place);
        if (time == 0) return found;
        const Vec<double> moved =
            point + (vec<double>(motion.way_of_b.b) - vec<double>(motion.way_of_b.a)) * time;
        found->time = time;
        found->point = Point{moved.x + 0.0, moved.y + 0.0};
        found->normal = Direction{normal.x + 0.0, normal.y + 0.0};
        return found;
    }
};

/// The share of a swing that turns by a rotor of this length, whose angle is off by less than `error`. It is
/// 0 unless that is surely during the swing, and within the tolerance.
inline double share_of_swing(const RelativeMotion& motion, Vec<double> rotor, double length, double error) {
    const auto [cosine, sine] = rotor;
    const Vec<double> time_vector = cosine > 0
                                        ? Vec<double>{std::copysign(length + cosine, sine), std::abs(sine)}
                                        : Vec<double>{sine, length - cosine};
    const double time_vector_error = 2 * length * error;
    const double end_size = exact::taxicab(motion.end);
    const double least_half_angle = motion.end.x < 0 ? 1 : motion.end.y / end_size;
    const bool in_time = time_vector.y > time_vector_error &&
                         cross(time_vector, motion.end) > time_vector_error * end_size + 0x1p-1000 &&
                         error < tolerance * least_half_angle;
    return in_time ? angle_of(time_vector) / motion.half_angle() : 0;
}

/// Of a corner and an edge. It is worked out along and across the edge.
class Crossing {
public:
    /// The corner is on the frame's `side`, and comes from the edge's left if `before` is positive. They meet
    /// once they are `radius` apart.
    Crossing(const SweepFrame& frame, unsigned side, Point corner, const Segment& edge, Sign before,
             double radius = 0)
        : frame_(frame),
          side_(side),
          forwards_(1 - 2.0 * side),
          before_(static_cast<int>(before)),
          radius_(radius),
          error_(4 * SweepFrame::point_error * frame.extent),
          corner_(frame.approx[side].carry(vec<double>(corner))),
          start_(frame.approx[1 - side].carry(vec<double>(edge.a))),
          way_(turned(vec<double>(edge.b) - vec<double>(edge.a), frame.approx[1 - side].rotor)),
          length_(std::sqrt(squared_length(way_))) {}

    /// Unsure unless there surely is such an event, and all its numbers are within the tolerance. Its point
    /// is the nearest one of the second part's corner or edge.
    FilteredSweep outcome() const { return frame_.motion.swings ? swung() : slid(); }

    /// The slide's parts are off by F. While its rate of descent is over 4F, the time t = height / rate is
    /// off by less than δ = 2(E + tF) / rate, and the place along the edge by 2δ of the slide. Heights, rates
    /// and places are kept times the edge's length, so that little waits for its root.
    FilteredSweep slid() const {
        const RelativeMotion& motion = frame_.motion;
        const Vec<double> offset = corner_ - start_;
        const Vec<double> by = motion.by * forwards_;
        const Vec<double> up = left_of(way_) * before_;
        const double height = radius_ > 0 ? dot(up, offset) - radius_ * length_ : dot(up, offset);
        const double rate = -dot(up, by);
        const double by_error =
            exact::taxicab(by) * SweepFrame::point_error + motion.drift + Ball::least_error;
        const double time = height / rate;
        const double time_error = (error_ + time * by_error) * (2 * length_ / rate);
        const double along = dot(way_, offset) + time * dot(way_, by);
        const double per_length = 1 / length_;
        const bool in_time = height > error_ * length_ && rate > 4 * by_error * length_ &&
                             time + time_error < 1 && time_error < tolerance;
        if (!squares_fit() || !in_time ||
            !is_on_edge(along * per_length, time_error * (2 * (exact::taxicab(by) + by_error))))
            return {};
        const Vec<double> normal{up.x / length_ * forwards_, up.y / length_ * forwards_};
        return touch(time, along * (per_length * per_length), normal);
    }

private:
    bool squares_fit() const { return length_ > 0x1p-200 && frame_.extent < 0x1p200; }

    /// The corner's circle meets the line at ±s, where s² is off by less than 3XE, so s by σ = 3XE / s, which
    /// is at least 3E. The angle from the corner to there is then off by less than 4σ / s.
    FilteredSweep swung() const {
        const double way = frame_.motion.clockwise ? -forwards_ : forwards_;
        const Vec<double> unit{way_.x / length_, way_.y / length_};
        const Vec<double> from = turned(corner_, conjugate(unit));
        const Vec<double> start = turned(start_, conjugate(unit));
        const double line = start.y + radius_ * before_;
        const double rr = squared_length(from);
        const double ss = rr - line * line;
        const double ss_error = 3 * frame_.extent * error_;
        if (!squares_fit() || !(ss > ss_error)) return {};
        const double s = std::sqrt(ss);
        const Vec<double> to{-before_ * way * s, line};
        if (!is_on_edge(to.x - start.x, 2 * ss_error / s)) return {};

        const Vec<double> rotor{dot(from, to), cross(from, to) * way};
        const double time = share_of_swing(frame_.motion, rotor, rr, 4 * ss_error / ss);
        if (time == 0) return {};
        const Vec<double> up = left_of(unit) * before_;
        const std::array normals{up, -turned(up, {rotor.x / rr, -rotor.y * way / rr})};
        return touch(time, (to.x - start.x) / length_, normals[side_]);
    }

    bool is_on_edge(double along, double error) const {
        return error < along && error < length_ - along && error < tolerance * frame_.extent;
    }

    /// The point is taken from the shape that stays: its corner, or a share of its edge. No branch could
    /// predict which.
    FilteredSweep touch(double time, double share, Vec<double> normal) const {
        const double of_corner = side_;
        const Vec<double> point = (start_ + way_ * share) * (1 - of_corner) + corner_ * of_corner;
        return {filter::FilterResult::hit, time, point + vec<double>(frame_.origin), normal};
    }

    const SweepFrame& frame_;
    unsigned side_;
    double forwards_;  ///< −1 if the corner goes against the motion.
    double before_;
    double radius_;
    double error_;
    Vec<double> corner_;
    Vec<double> start_;
    Vec<double> way_;
    double length_;
};

/// The same for two circles that meet from outside. The point is on the second.
GRAZE_NOINLINE FilteredSweep circle_crossing(const SweepFrame& frame, const Circle& mover,
                                             const Circle& other);

/// The same for any two features, if they are such circles and edges and meet from outside. `before` is the
/// sign of the meeting's f. The point is on the second part's boundary.
GRAZE_NOINLINE FilteredSweep plain_crossing(const SweepQuery& query, const Features& features, Sign before);

}  // namespace graze::sweep
