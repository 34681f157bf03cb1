// A circular figure against an edge, or against another.
//
// The power of a point is its squared distance from a centre less the squared radius. The powers for two
// balls differ by a linear function, so "no deeper in this ball than in that one" is a rational half-plane.
// There, being in this ball implies being in that one, which leaves one ball and a convex set.
#pragma once

#include <algorithm>
#include <optional>

#include "oracle/boost/convex.hpp"

namespace graze::oracle::by_boost {

inline bool meet(const Edge& edge, const CircularFigure& circular) {
    return std::ranges::any_of(circular.cones, [&](const Cone& cone) {
        return Convex({edge.a, edge.b}).clip(cone).meets(circular.ball);
    });
}

/// A convex region in which every point of `ball` is in `other`, and which holds each shared point that is no
/// deeper in `ball`. Nothing if there is none. `other` may be a rim only if `ball` is.
inline std::optional<Cone> where_implied(const Ball& ball, const Ball& other) {
    const bool strict = other.kind == Ball::Kind::open_disc && ball.kind != Ball::Kind::open_disc;
    const bool level = other.kind == Ball::Kind::rim;
    if (ball.center == other.center) {
        const bool implied = ball.squared_radius == other.squared_radius
                                 ? !strict
                                 : ball.squared_radius < other.squared_radius && !level;
        return implied ? std::optional(Cone{}) : std::nullopt;
    }
    const Vec apart = other.center.at - ball.center.at;
    const Rational square = dot(apart, apart);
    const Vec foot =
        ball.center.at + apart * ((square + ball.squared_radius - other.squared_radius) / (2 * square));
    const Edge radical_axis{foot + turned_left(apart), foot};
    Cone region{{radical_axis, strict}};
    if (level) region.push_back({{radical_axis.b, radical_axis.a}});
    return region;
}

inline bool meet_where_implied(const CircularFigure& circular, const CircularFigure& other) {
    const Ball& ball = circular.ball;
    const std::optional<Cone> region = where_implied(ball, other.ball);
    if (!region) return false;
    const Vec diagonal{ball.radius, ball.radius};
    Convex start(rectangle(ball.center.at - diagonal, ball.center.at + diagonal));
    start.clip(*region);
    for (const Cone& cone : circular.cones) {
        for (const Cone& other_cone : other.cones) {
            if (Convex(start).clip(cone).clip(other_cone).meets(ball)) return true;
        }
    }
    return false;
}

inline bool hits(const CircularFigure& a, const CircularFigure& b) {
    const Rational reach = a.ball.radius + b.ball.radius;
    if (bg::comparable_distance(a.ball.center.at, b.ball.center.at) > reach * reach) return false;
    if (a.ball.kind == Ball::Kind::rim) return meet_where_implied(a, b);
    if (b.ball.kind == Ball::Kind::rim) return meet_where_implied(b, a);
    return meet_where_implied(a, b) || meet_where_implied(b, a);
}

}  // namespace graze::oracle::by_boost
