// When two features touch. One of them is a circle, or a point as one of no radius, whose centre must reach a
// line or a circle beside the other. The offsets of buffered parts add to its radius.
//
// Let f be that curve's equation. Under either motion, f at the moving centre is a positive multiple of
// c·P² + 2b·PQ + a·Q² at the time vector (P, Q). So one quadratic serves every pair of features, in every
// stage.
#pragma once

#include "core/src/query/sweep/sweep_query.hpp"

namespace graze::sweep {

using exact::Sign;

/// How a number lies to the positive ones, or a point to a piece. In this order, the least of two is their
/// "and". A Ball is never on the edge, and a Real never unsure.
enum class Fit { outside, unsure, edge, inside };

inline Fit fit(Ball number) {
    if (number.value > number.safe_error()) return Fit::inside;
    return number.value < -number.safe_error() ? Fit::outside : Fit::unsure;
}

inline Fit fit(const DoubleDouble& number) {
    return number.is(0) ? Fit::edge : fit(Ball{number.value(), number.error()});
}

inline Fit fit(const Real& number) {
    const Sign found = sign(number);
    if (found == Sign::zero) return Fit::edge;
    return found == Sign::positive ? Fit::inside : Fit::outside;
}

/// The number over 2^unit.
inline Ball ball_of(const DoubleDouble& number, int unit) {
    return {std::ldexp(number.value(), -unit), std::ldexp(number.error(), -unit) + Ball::least_error};
}

inline bool looks_positive(Ball number) { return number.value > 0; }
inline bool looks_positive(const DoubleDouble& number) { return number.value() > 0; }
inline bool looks_positive(const Real& number) { return sign(number) == Sign::positive; }

template <class T>
T signed_by(Sign sign, const T& value) {
    return sign == Sign::negative ? -value : value;
}

/// A moment after the start, if `fit` allows.
template <class N>
struct Root {
    Fit fit = Fit::outside;
    Vec<N> time_vector;
    bool is_double = false;  ///< Whether f has the same sign after it as before.
};

template <class N>
struct Quadratic {
    N a;
    N b;
    N c;
    N discriminant;  ///< b² − ac, by a formula in which less cancels.
    bool linear = false;

    /// The root before which f has this sign. There is none if f is always zero: such a contact is no event.
    Root<N> root_from(Sign before) const {
        if (linear) {
            const N rest = signed_by(before, c);
            if (fit(rest) == Fit::outside || fit(rest) == Fit::edge) return {};
            return {fit(rest), {signed_by(before, -b), rest}};
        }
        const Fit exists = fit(discriminant);
        if (exists == Fit::outside) return {};
        const Fit from_there = exists == Fit::edge ? fit(signed_by(before, a + c)) : exists;
        if (from_there == Fit::outside || from_there == Fit::edge) return {};

        // Of the two forms of a root, the one in which nothing cancels.
        const N spread = signed_by(before, root(discriminant));
        const Vec<N> time_vector =
            looks_positive(signed_by(before, b)) ? Vec<N>{a, -b - spread} : Vec<N>{spread - b, c};
        const Fit upwards = fit(time_vector.y);
        if (upwards == Fit::edge) return {fit(b) == Fit::unsure ? Fit::unsure : Fit::outside};
        // A time vector that may be just before or just after the start is taken as after, which rules out
        // least.
        if (upwards == Fit::unsure)
            return {upwards, looks_positive(time_vector.x) ? time_vector : -time_vector};
        return {from_there, upwards == Fit::outside ? -time_vector : time_vector, exists == Fit::edge};
    }
};

/// Whether a direction from the centre meets the arc between its ends.
template <class N>
Fit fit(const CircleFeature<N>& circle, const Vec<N>& direction) {
    if (circle.angle == shape::ArcAngle::full) return Fit::inside;
    const Fit after_from = fit(cross(circle.from, direction));
    const Fit before_to = fit(cross(direction, circle.to));
    const auto [least, most] = std::minmax(after_from, before_to);
    if (circle.angle == shape::ArcAngle::minor) return least;
    return least == Fit::unsure && most == Fit::edge ? least : most;
}

/// The same for a circle that has moved.
template <class N>
Fit fit(const CircleFeature<N>& circle, const Vec<N>& direction, const FrameMotion<N>& path,
        const Vec<N>& time_vector) {
    if (circle.angle == shape::ArcAngle::full) return Fit::inside;
    return fit(circle, path.swings ? path.reversed().turn(direction, time_vector) : direction);
}

/// A circle touches a straight piece from its left, if `side` is positive, or from its right.
/// f is positive to the left.
template <class N>
struct LineMeeting {
    const FrameMotion<N>& path;
    const CircleFeature<N>& mover;
    const LineFeature<N>& line;
    Sign side;  ///< Zero for a point with no offset.

    Quadratic<N> equation() const {
        const auto f = [&](const Vec<N>& center) {
            const N aside = cross(line.heading, center - line.origin);
            return side == Sign::zero ? aside : aside - signed_by(side, mover.radius * line.length);
        };
        const N c = f(mover.center);
        if (!path.swings) return {.b = cross(line.heading, path.by), .c = c, .linear = true};
        const N a = f(-mover.center);
        const N b = cross(line.heading, path.velocity(mover.center));
        return {a, b, c, b * b - a * c};
    }

    Fit fit_at(const Vec<N>& time_vector) const {
        const N weight = path.weight(time_vector);
        const N along = dot(line.heading, path.carry(mover.center, time_vector) - line.origin * weight);
        const Fit on_line = std::min(fit(along), fit(line.reach * weight - along));
        if (on_line == Fit::outside || side == Sign::zero) return on_line;
        return std::min(on_line, fit(mover, signed_by(-side, left_of(line.heading)), path, time_vector));
    }
};

/// Two circles touch from outside or, if `side` is negative, with the smaller inside the larger.
/// f is positive where their centres are farther apart than that.
template <class N>
struct CircleMeeting {
    const FrameMotion<N>& path;
    const CircleFeature<N>& mover;
    const CircleFeature<N>& circle;
    Sign side;
    Sign outwards;  ///< Negative if the mover is around the circle.

    Quadratic<N> equation() const {
        const Vec<N> apart = mover.center - circle.center;
        const N rr = exact::square(circle.radius + signed_by(side, mover.radius));
        const N c = squared_length(apart) - rr;
        if (!path.swings) {
            const N a = squared_length(path.by);
            return {a, dot(apart, path.by), c, a * rr - exact::square(cross(path.by, apart))};
        }
        // Heron's formula, for the triangle of the pivot and both centres when they touch.
        const Vec<N> across = mover.center + circle.center;
        const N discriminant = exact::twice(exact::twice(rr * squared_length(circle.center))) -
                               exact::square(dot(apart, across) - rr);
        return {squared_length(across) - rr, exact::twice(dot(apart, path.velocity(mover.center))), c,
                discriminant};
    }

    /// From the circle's centre towards the mover's.
    Vec<N> apart(const Vec<N>& time_vector) const {
        if (!path.swings) return path.carry(mover.center - circle.center, time_vector);
        return path.carry(mover.center, time_vector) - circle.center * path.weight(time_vector);
    }

    Fit fit_at(const Vec<N>& time_vector) const {
        if (mover.angle == shape::ArcAngle::full && circle.angle == shape::ArcAngle::full) return Fit::inside;
        const Vec<N> to_contact = signed_by(outwards, apart(time_vector));
        const Fit on_circle = fit(circle, to_contact);
        if (on_circle == Fit::outside) return on_circle;
        return std::min(on_circle,
                        fit(mover, side == Sign::negative ? to_contact : -to_contact, path, time_vector));
    }
};

/// Which of the ways in which two features can touch.
struct Approach {
    Sign side = Sign::zero;    ///< Zero unless both have length, or a part is buffered.
    Sign before = Sign::zero;  ///< The sign of f just before.
};

/// Of two features, at most one of them straight, the one that is taken to move.
inline unsigned mover_of(const std::array<Feature, 2>& features) { return features[0].is_straight() ? 1 : 0; }

inline Sign outwards_of(const std::array<Feature, 2>& features, Sign side) {
    return side == Sign::negative ? exact::sign(features[1].radius() - features[0].radius()) : Sign::positive;
}

/// Calls `use` with the meeting of two features on one side.
template <class Converter, class Use>
auto with_meeting(const SweepQuery& query, const std::array<Converter, 2>& converters,
                  const std::array<Feature, 2>& features, Sign side, const Use& use) {
    using N = typename Converter::Number;
    const RelativeMotion& motion = query.motion;
    const unsigned first = mover_of(features);
    const unsigned second = 1 - first;
    const FrameMotion<N> forwards{motion.swings, motion.clockwise,
                                  motion.swings ? Vec<N>{} : converters[0].slide(motion)};
    const FrameMotion<N> path = first == 0 ? forwards : forwards.reversed();
    const auto add_offset = [&](CircleFeature<N>& to) {
        if (query.is_buffered()) to.radius = to.radius + converters[0].offset(query);
    };
    CircleFeature<N> mover = circle_of(converters[first], features[first]);
    if (features[second].is_straight()) {
        add_offset(mover);
        const LineFeature<N> line = line_of(converters[second], features[second], side != Sign::zero);
        return use(LineMeeting<N>{path, mover, line, side});
    }
    CircleFeature<N> circle = circle_of(converters[second], features[second]);
    const Sign outwards = outwards_of(features, side);
    add_offset(outwards == Sign::negative ? circle : mover);  // Of one inside the other, the inner grows.
    return use(CircleMeeting<N>{path, mover, circle, side, outwards});
}

inline std::array<BallConverter, 2> ball_converters(const SweepQuery& query) {
    return {BallConverter(query, 0), BallConverter(query, 1)};
}

}  // namespace graze::sweep
