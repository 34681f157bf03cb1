// Two parts on a course, and their features as numbers of each stage.
#pragma once

#include <bit>
#include <memory>

#include "core/src/query/sweep/ball.hpp"
#include "core/src/query/sweep/course.hpp"
#include "core/src/query/sweep/feature.hpp"
#include "core/src/query/sweep/real.hpp"
#include "core/src/shape/prepared_shape.hpp"

namespace graze::sweep {

/// A part where it is at the start.
struct Party {
    const shape::Part* part = nullptr;
    const Pose* pose = nullptr;

    /// From the part's coordinates to the world's axes at some origin.
    exact::RoughPose seen_from(Point origin) const {
        const exact::RoughPose posed{exact::rotor_of(pose->turn),
                                     vec<double>(pose->at) - vec<double>(origin)};
        return part->mount ? compose(posed, part->mount->rough) : posed;
    }
};

/// A rim or, with no radius, a point.
template <class N>
struct Round {
    Vec<N> center;
    N radius;
    shape::Sweep sweep = shape::Sweep::full;
    Vec<N> from;
    Vec<N> to;
};

/// The points x of a line with 0 < dot(heading, x − origin) < reach.
template <class N>
struct Straight {
    Vec<N> origin;
    Vec<N> heading;
    N reach;
    N length;  ///< Of the heading. It takes a root, so an edge has it only against a rim.
};

/// The frame has the world's axes, and its origin where the course says.
class Encounter {
public:
    /// A point is within this share of the extent of its true place: 32u. It is R·p + P·m + t, for the
    /// pose's rotor P, that and the mount's composed to R, a point p of the part, the mount's shift m and the
    /// way t to the pose. By the rules of rough_pose.hpp, each term is off by so many u of its own length:
    ///
    ///   R·p   8 + 8 + 3 for R, 3 for the product, 1 for a sum, and 5 + 1 + 1 if p is a tip    30
    ///   P·m   4 for m, which is a quotient, 8 for P, 3 for the product, and 2 for the sums    17
    ///   t     1 for the difference, and 2 for the sums                                         3
    ///
    /// The three lengths add up to the extent at most. Underflow takes u/16 of `least_extent` from each of
    /// the 12 products and quotients that are lengths, which leaves the whole below 31.
    static constexpr double point_error = 0x1p-48;

    Encounter(const Course& along, Party a, Party b)
        : course(along),
          parties{a, b},
          origin(along.origin(*b.pose)),
          rough{a.seen_from(origin), b.seen_from(origin)} {
        for (const auto [part, pose] : parties) {
            extent += exact::taxicab(vec<double>(pose->at) - vec<double>(origin)) + part->reach;
        }
        // An extent from 2^e up to 2^(e + 1) gives 2^(−1 − e), which is normal since e is from −1018 to 350.
        constexpr std::uint64_t exponent_bits = std::uint64_t{0x7FF} << 52;
        shrink = std::bit_cast<double>(std::bit_cast<std::uint64_t>(0x1p1022) -
                                       (std::bit_cast<std::uint64_t>(extent) & exponent_bits));
    }

    const shape::Primitive& primitive(unsigned side) const { return parties[side].part->primitive; }

    /// From a part's coordinates into the frame. They are set up on first use.
    const std::array<exact::Transform<Real>, 2>& transforms() const;

    const Course& course;
    std::array<Party, 2> parties;
    Point origin;
    std::array<exact::RoughPose, 2> rough;
    double extent = exact::least_extent;  ///< At least the distance of any point of either from the origin.
    double shrink;                        ///< The power of two that brings the extent just below 1.

private:
    mutable std::unique_ptr<const std::array<exact::Transform<Real>, 2>> transforms_;
};

/// What a course slides by.
Vec<Real> exact_slide(const Course& course);

/// Shows one side of an encounter as balls, shrunk.
class BallLens {
public:
    using Number = Ball;

    BallLens(const Encounter& encounter, unsigned side)
        : pose_(encounter.rough[side]), shrink_(encounter.shrink) {}

    Vec<Ball> site(Point point) const { return site(vec<double>(point)); }
    Vec<Ball> tip(const Feature& feature) const { return site(feature.rough_tip()); }
    Ball length(double source) const { return {source * shrink_, Ball::least_error}; }

    Vec<Ball> heading(Direction /*source*/, Vec<double> unit) const {
        return within(turned(unit, pose_.rotor), Encounter::point_error);
    }

    /// The way is off by u from the difference and 22u from the turn, of its own length.
    Straight<Ball> edge(const Feature& feature, bool with_length) const {
        const Vec<double> way =
            turned((vec<double>(feature.b) - vec<double>(feature.a)) * shrink_, pose_.rotor);
        const Vec<Ball> along = within(way, exact::taxicab(way) * Encounter::point_error + Ball::least_error);
        const Ball reach = squared_length(along);
        return {site(feature.a), along, reach, with_length ? root(reach) : Ball{}};
    }

    Straight<Ball> spoke(const Feature& feature) const {
        return {site(feature.a), heading({}, feature.unit()), length(feature.arc->source.radius), {1}};
    }

    /// It may overflow. It is only ever multiplied, which then gives an error that is infinite or NaN.
    Vec<Ball> slide(const Course& course) const {
        return within(course.by * shrink_, course.drift * shrink_ + Ball::least_error);
    }

private:
    static Vec<Ball> within(Vec<double> a, double error) { return {{a.x, error}, {a.y, error}}; }
    Vec<Ball> site(Vec<double> point) const {
        return within(pose_.carry(point) * shrink_, Encounter::point_error);
    }

    const exact::RoughPose& pose_;
    double shrink_;
};

/// Shows one feature exactly. In place of dividing, it magnifies the plane by the denominators of that
/// feature and of one on the other side.
class RealLens {
public:
    using Number = Real;

    static std::array<RealLens, 2> of(const Encounter& encounter, const std::array<Feature, 2>& features);

    Vec<Real> site(Point point) const;
    Vec<Real> tip(const Feature& feature) const;
    Real length(double source) const { return Real(source) * magnified_.scale; }
    Vec<Real> heading(Direction source, Vec<double> unit) const;
    Straight<Real> edge(const Feature& feature, bool with_length) const;
    Straight<Real> spoke(const Feature& feature) const;
    Vec<Real> slide(const Course& course) const { return exact_slide(course) * (magnified_.scale * weight_); }

private:
    RealLens(const exact::Transform<Real>& own, Real weight, const Real& by)
        : own_(own), magnified_(magnified(own, by)), weight_(std::move(weight)) {}

    const exact::Transform<Real>& own_;
    exact::Transform<Real> magnified_;
    Real weight_;  ///< The length of a tip's direction, or 1.
};

template <class Lens>
Round<typename Lens::Number> round_of(const Lens& see, const Feature& feature) {
    if (feature.is_point())
        return {feature.kind == Feature::Kind::tip ? see.tip(feature) : see.site(feature.a)};
    const shape::PreparedArc& arc = *feature.arc;
    if (arc.sweep == shape::Sweep::full) return {see.site(feature.a), see.length(arc.source.radius)};
    return {see.site(feature.a), see.length(arc.source.radius), arc.sweep,
            see.heading(arc.source.from, arc.from_unit), see.heading(arc.source.to, arc.to_unit)};
}

template <class Lens>
Straight<typename Lens::Number> straight_of(const Lens& see, const Feature& feature, bool with_length) {
    return feature.kind == Feature::Kind::edge ? see.edge(feature, with_length) : see.spoke(feature);
}

}  // namespace graze::sweep
