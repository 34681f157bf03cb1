// The commonest contact, in plain doubles: a corner that crosses an edge, well clear of its ends, of a graze
// and of both ends of the motion. It is worked out along and across the edge.
//
// With X the extent, a point is off by 32u·X and the edge's unit vector by 26u. So every length along or
// across the edge is off by less than E = 128u·X.
#pragma once

#include "core/src/filter/verdict.hpp"
#include "core/src/query/sweep/meeting.hpp"

namespace graze::sweep {

/// Of a time, of a point over the extent, and of a normal. It is 4.7e-10.
inline constexpr double tolerance = 0x1p-31;

/// What is known of a sweep. A hit after the start has a point, as the second shape sees it, and a normal.
struct Outcome {
    filter::Verdict verdict = filter::Verdict::unsure;
    double time = 0;
    Vec<double> point;
    Vec<double> normal;

    /// Of a hit. The second shape may be sliding too. Adding zero turns −0 into 0.
    std::optional<Contact> contact(const RelativeMotion& motion) const {
        // Filled in place: copying it would wait for the bytes just written.
        std::optional<Contact> result(std::in_place);
        if (time == 0) return result;
        const Vec<double> moved =
            point + (vec<double>(motion.way_of_b.b) - vec<double>(motion.way_of_b.a)) * time;
        result->time = time;
        result->point = Point{moved.x + 0.0, moved.y + 0.0};
        result->normal = Direction{normal.x + 0.0, normal.y + 0.0};
        return result;
    }
};

class Crossing {
public:
    /// The corner is on the query's `side`, and comes from the edge's left if `before` is positive.
    Crossing(const SweepQuery& query, unsigned side, Point corner, const Segment& edge, Sign before)
        : query_(query),
          side_(side),
          forwards_(1 - 2.0 * side),
          before_(static_cast<int>(before)),
          error_(4 * SweepQuery::point_error * query.extent),
          corner_(query.approx[side].carry(vec<double>(corner))),
          start_(query.approx[1 - side].carry(vec<double>(edge.a))) {
        const Vec<double> way = vec<double>(edge.b) - vec<double>(edge.a);
        length_ = std::sqrt(squared_length(way));
        unit_ = turned({way.x / length_, way.y / length_}, query.approx[1 - side].rotor);
    }

    /// Unsure unless there surely is such an event, and all its numbers are within the tolerance.
    Outcome outcome() const {
        const bool squares_fit = length_ > 0x1p-200 && query_.extent < 0x1p200;
        if (!squares_fit) return {};
        return query_.motion.swings ? swung() : slid();
    }

private:
    static constexpr double underflow = 0x1p-1000;

    Vec<double> along_edge(Vec<double> a) const { return {dot(unit_, a), cross(unit_, a)}; }

    /// The slide's parts are off by F. While its rate of descent is over 4F, the time t = height / rate is
    /// off by less than δ = 2(E + tF) / rate, and the place along the edge by 2δ of the slide.
    Outcome slid() const {
        const RelativeMotion& motion = query_.motion;
        const Vec<double> offset = along_edge(corner_ - start_);
        const Vec<double> by = along_edge(motion.by * forwards_);
        const double height = offset.y * before_;
        const double rate = -by.y * before_;
        const double by_error =
            exact::taxicab(motion.by) * SweepQuery::point_error + motion.drift + underflow;
        const double time = height / rate;
        const double time_error = 2 * (error_ + time * by_error) / rate;
        const double along = offset.x + time * by.x;
        const bool in_time =
            height > error_ && rate > 4 * by_error && time + time_error < 1 && time_error < tolerance;
        if (!in_time || !is_on_edge(along, 2 * time_error * (exact::taxicab(motion.by) + by_error)))
            return {};
        return touch(time, along, {1, 0});
    }

    /// The corner's circle meets the line at ±s, where s² is off by less than 3XE, so s by σ = 3XE / s, which
    /// is at least 3E. The angle from the corner to there is then off by less than 4σ / s.
    Outcome swung() const {
        const RelativeMotion& motion = query_.motion;
        const double way = motion.clockwise ? -forwards_ : forwards_;
        const Vec<double> from = along_edge(corner_);
        const Vec<double> start = along_edge(start_);
        const double rr = squared_length(from);
        const double ss = rr - start.y * start.y;
        const double ss_error = 3 * query_.extent * error_;
        if (!(ss > ss_error)) return {};
        const double s = std::sqrt(ss);
        const Vec<double> to{-before_ * way * s, start.y};

        const double cosine = dot(from, to);
        const double sine = cross(from, to) * way;
        const Vec<double> time_vector = cosine > 0
                                            ? Vec<double>{std::copysign(rr + cosine, sine), std::abs(sine)}
                                            : Vec<double>{sine, rr - cosine};
        const double angle_error = 4 * ss_error / ss;
        const double time_vector_error = 2 * rr * angle_error;
        const double end_size = exact::taxicab(motion.end);
        const double least_half_angle = motion.end.x < 0 ? 1 : motion.end.y / end_size;
        const bool in_time = time_vector.y > time_vector_error &&
                             cross(time_vector, motion.end) > time_vector_error * end_size + underflow &&
                             angle_error < tolerance * least_half_angle;
        if (!in_time || !is_on_edge(to.x - start.x, 2 * ss_error / s)) return {};
        return touch(angle_of(time_vector) / motion.half_angle(), to.x - start.x,
                     {cosine / rr, -sine * way / rr});
    }

    bool is_on_edge(double along, double error) const {
        return error < along && error < length_ - along && error < tolerance * query_.extent;
    }

    /// The point is taken from the shape that stays. An edge that moves has turned by `rotor`.
    Outcome touch(double time, double along, Vec<double> rotor) const {
        const Vec<double> normal = left_of(unit_) * before_;
        const std::array points{start_ + unit_ * along, corner_};
        const std::array normals{normal, -turned(normal, rotor)};
        return {filter::Verdict::hit, time, points[side_] + vec<double>(query_.origin), normals[side_]};
    }

    const SweepQuery& query_;
    unsigned side_;
    double forwards_;  ///< −1 if the corner goes against the motion.
    double before_;
    double error_;
    Vec<double> corner_;
    Vec<double> start_;
    Vec<double> unit_;
    double length_;
};

}  // namespace graze::sweep
