// Two parts and their relative motion, and their features as numbers of each stage.
#pragma once

#include <bit>
#include <optional>

#include "core/src/base/in_place.hpp"
#include "core/src/query/intersect/part_pair.hpp"
#include "core/src/query/sweep/ball.hpp"
#include "core/src/query/sweep/double_double.hpp"
#include "core/src/query/sweep/feature.hpp"
#include "core/src/query/sweep/real.hpp"
#include "core/src/query/sweep/sweep_frame.hpp"
#include "core/src/shape/prepared_shape.hpp"

namespace graze::sweep {

/// A part where it is at the start.
struct PartOperand {
    const shape::Part* part = nullptr;
    const Pose* pose = nullptr;
    const shape::Part* original = nullptr;  ///< If not null, `part` is this open polygon, regularized.

    /// As it is in its shape.
    const shape::Part& given() const { return original != nullptr ? *original : *part; }

    /// Whether it lacks its whole boundary, whatever its features say.
    bool keeps_nothing() const { return part->offset && part->offset->open; }

    /// Whether any piece of its boundary is removed.
    bool is_open() const { return intersect::is_open(*part); }
    bool is_wholly_open() const { return intersect::is_wholly_open(*part); }

    /// What a point's error in a frame goes by, besides its own distance from the part's origin.
    double extent_of_origin(Point origin) const {
        return exact::taxicab(vec<double>(pose->at) - vec<double>(origin)) + part->approx_offset() +
               (part->transform ? exact::taxicab(part->transform->approx.shift) : 0);
    }

    /// From the part's coordinates to the world's axes at some origin.
    exact::ApproxPose seen_from(Point origin) const {
        const exact::ApproxPose posed = exact::approx_pose(*pose, origin);
        return part->transform ? compose(posed, part->transform->approx) : posed;
    }
};

// For DoubleDouble or Real: `seen_from`, and a part's offset.
template <class N>
exact::Transform<N> transform_of(PartOperand operand, Point origin);
template <class N>
N offset_of(const shape::Part& part);

/// A rim or, with no radius, a point.
template <class N>
struct CircleFeature {
    Vec<N> center;
    N radius;
    shape::ArcAngle angle = shape::ArcAngle::full;
    Vec<N> from;
    Vec<N> to;
};

/// The points x of a line with 0 < dot(heading, x − origin) < reach.
template <class N>
struct LineFeature {
    Vec<N> origin;
    Vec<N> heading;
    N reach;
    N length;  ///< Of the heading. It takes a root, so an edge has it only against a rim or an offset.
};

class SweepQuery : public SweepFrame {
public:
    SweepQuery(const RelativeMotion& along, PartOperand a, PartOperand b)
        : SweepFrame(along, *a.pose, a.part->reach, *b.pose, b.part->reach), operands{a, b} {
        if (a.part->transform) approx[0] = compose(approx[0], a.part->transform->approx);
        if (b.part->transform) approx[1] = compose(approx[1], b.part->transform->approx);
        // An extent from 2^e up to 2^(e + 1) gives 2^(−1 − e), which is normal since e is from −1018 to 350.
        constexpr std::uint64_t exponent_bits = std::uint64_t{0x7FF} << 52;
        shrink = std::bit_cast<double>(std::bit_cast<std::uint64_t>(0x1p1022) -
                                       (std::bit_cast<std::uint64_t>(extent) & exponent_bits));
    }

    const shape::Primitive& primitive(unsigned side) const { return operands[side].part->primitive; }

    bool is_buffered() const { return operands[0].part->offset || operands[1].part->offset; }

    /// Of both parts together. It is off by at most 5u.
    double offset() const { return operands[0].part->approx_offset() + operands[1].part->approx_offset(); }

    /// From a part's coordinates into the frame, for DoubleDouble or Real. They are set up on first use.
    template <class N = Real>
    const std::array<exact::Transform<N>, 2>& transforms() const;

    /// Each of those over the denominator of both.
    template <class N>
    const std::array<exact::Transform<N>, 2>& common_transforms() const;

    std::array<PartOperand, 2> operands;
    double shrink;  ///< The power of two that brings the extent just below 1.

private:
    template <class N>
    using Lazy = InPlace<std::array<exact::Transform<N>, 2>>;

    mutable Lazy<DoubleDouble> double_doubles_;
    mutable Lazy<DoubleDouble> common_double_doubles_;
    mutable Lazy<Real> reals_;
    mutable Lazy<Real> common_reals_;
};

/// What a motion slides by.
template <class N = Real>
Vec<N> exact_slide(const RelativeMotion& motion) {
    const auto along = [](const Segment& way) { return vec<N>(way.b) - vec<N>(way.a); };
    return along(motion.way_of_a) - along(motion.way_of_b);
}

/// Converts one side of a query to balls, shrunk.
class BallConverter {
public:
    using Number = Ball;

    BallConverter(const SweepQuery& query, unsigned side)
        : pose_(query.approx[side]), shrink_(query.shrink) {}

    Vec<Ball> input_point(Point point) const { return input_point(vec<double>(point)); }
    Vec<Ball> tip(const Feature& feature) const { return input_point(feature.approx_tip()); }
    Ball length(double source) const { return {source * shrink_, Ball::least_error}; }

    Ball offset(const SweepQuery& query) const {
        const double shrunk = query.offset() * shrink_;
        return {shrunk, shrunk * 0x1p-50 + Ball::least_error};
    }

    Vec<Ball> heading(Direction /*source*/, Vec<double> unit) const {
        return with_error(turned(unit, pose_.rotor), SweepQuery::point_error);
    }

    /// The way is off by u from the difference and 22u from the turn, of its own length.
    LineFeature<Ball> edge(const Feature& feature, bool with_length) const {
        const Vec<double> way =
            turned((vec<double>(feature.b) - vec<double>(feature.a)) * shrink_, pose_.rotor);
        const Vec<Ball> along =
            with_error(way, exact::taxicab(way) * SweepQuery::point_error + Ball::least_error);
        const Ball reach = squared_length(along);
        return {input_point(feature.a), along, reach, with_length ? root(reach) : Ball{}};
    }

    LineFeature<Ball> spoke(const Feature& feature) const {
        return {input_point(feature.a), heading({}, feature.unit()), length(feature.arc->source.radius), {1}};
    }

    /// It may overflow. It is only ever multiplied, which then gives an error that is infinite or NaN.
    Vec<Ball> slide(const RelativeMotion& motion) const {
        return with_error(motion.by * shrink_, motion.drift * shrink_ + Ball::least_error);
    }

private:
    static Vec<Ball> with_error(Vec<double> a, double error) { return {{a.x, error}, {a.y, error}}; }
    Vec<Ball> input_point(Vec<double> point) const {
        return with_error(pose_.carry(point) * shrink_, SweepQuery::point_error);
    }

    const exact::ApproxPose& pose_;
    double shrink_;
};

/// Converts one feature to DoubleDouble or Real. In place of dividing, it magnifies the plane by the
/// denominators of that feature and of one on the other side.
template <class N>
class PreciseConverter {
public:
    using Number = N;

    /// Each call counts as one use of its stage.
    static std::array<PreciseConverter, 2> of(const SweepQuery& query, const Features& features);

    Vec<N> input_point(Point point) const;
    Vec<N> tip(const Feature& feature) const;
    N length(double source) const { return N(source) * magnified_.scale; }
    N offset(const SweepQuery& query) const;
    Vec<N> heading(Direction source, Vec<double> unit) const;
    LineFeature<N> edge(const Feature& feature, bool with_length) const;
    LineFeature<N> spoke(const Feature& feature) const;
    Vec<N> slide(const RelativeMotion& motion) const;

private:
    PreciseConverter(const exact::Transform<N>& own, N weight, exact::Transform<N> magnified)
        : own_(own), magnified_(std::move(magnified)), weight_(std::move(weight)) {}

    const exact::Transform<N>& own_;
    exact::Transform<N> magnified_;
    N weight_;  ///< The length of a tip's direction, or 1.
};

template <class Converter>
CircleFeature<typename Converter::Number> circle_of(const Converter& convert, const Feature& feature) {
    if (feature.is_point())
        return {feature.kind == Feature::Kind::tip ? convert.tip(feature) : convert.input_point(feature.a)};
    const shape::PreparedArc& arc = *feature.arc;
    if (arc.angle == shape::ArcAngle::full)
        return {convert.input_point(feature.a), convert.length(arc.source.radius)};
    return {convert.input_point(feature.a), convert.length(arc.source.radius), arc.angle,
            convert.heading(arc.source.from, arc.from_unit), convert.heading(arc.source.to, arc.to_unit)};
}

template <class Converter>
LineFeature<typename Converter::Number> line_of(const Converter& convert, const Feature& feature,
                                                bool with_length) {
    return feature.kind == Feature::Kind::edge ? convert.edge(feature, with_length) : convert.spoke(feature);
}

}  // namespace graze::sweep
