// Whether two pieces of boundary that do not cross come within reach of each other.
//
// They are nearest at an end of one, or else along a line through the centre of each arc.
#pragma once

#include <algorithm>
#include <vector>

#include "oracle/boost/figure.hpp"
#include "oracle/boost/tips.hpp"

namespace graze::oracle::by_boost {

/// `beyond` is the sign of a gap less the radius. Just to touch what is `removed` is no hit.
inline bool counts(int beyond, const Buffer& reach, bool removed = false) {
    return beyond < 0 || (beyond == 0 && !reach.open && !removed);
}

/// An edge or a spoke: the segment from `end.from` to `end`. Only a spoke can have anything removed.
struct StraightPiece {
    Tip end;
    bool without_start = false;
    bool without_middle = false;
    bool without_end = false;

    Tip start() const { return {end.from}; }

    /// Whether the point nearest `tip` is strictly between the ends.
    bool is_beside(const Tip& tip) const {
        const Surd ahead = tip.along(end.from, end.step);
        return ahead.sign() > 0 && against_root(ahead, dot(end.step, end.step), end.square) < 0;
    }
};

inline StraightPiece stroke_of(const Edge& edge) { return {{edge.a.at, edge.b.at - edge.a.at}}; }

/// From the centre to the two ends of the arc. A full turn has none.
inline std::vector<StraightPiece> strokes_of(const CircularFigure& circular) {
    if (circular.cones.front().empty()) return {};
    const Ball& ball = circular.ball;
    const HalfPlane& from = circular.cones.front()[0];
    const HalfPlane& to = circular.cones.back()[1];
    const auto spoke = [&](const Corner& towards, bool open) {
        const Vec step = towards.at - ball.center.at;
        return StraightPiece{{ball.center.at, step, ball.squared_radius / dot(step, step)},
                             from.strict || to.strict,
                             open,
                             open || ball.kind == Ball::Kind::open_disc};
    };
    return {spoke(from.line.b, from.strict), spoke(to.line.a, to.strict)};
}

/// Of a full turn, any point of it.
inline std::vector<Tip> ends_of(const CircularFigure& arc) {
    std::vector<Tip> ends;
    for (const StraightPiece& spoke : strokes_of(arc)) ends.push_back(spoke.end);
    if (ends.empty()) ends.push_back({arc.ball.center.at + Vec{arc.ball.radius, 0}});
    return ends;
}

/// The figure is closed.
inline bool is_in_sweep(const Tip& tip, const CircularFigure& arc) {
    return std::ranges::any_of(arc.cones, [&](const Cone& cone) {
        return std::ranges::all_of(cone, [&](const HalfPlane& half) {
            return tip.along(half.line.a.at, turned_left(half.line.b.at - half.line.a.at)).sign() >= 0;
        });
    });
}

inline bool reaches(const Tip& tip, const StraightPiece& stroke, const Buffer& reach) {
    if (!stroke.is_beside(tip)) {
        return counts(against_length(tip, stroke.start(), reach.radius), reach, stroke.without_start) ||
               counts(against_length(tip, stroke.end, reach.radius), reach, stroke.without_end);
    }
    const Vec& step = stroke.end.step;
    const Surd aside = tip.along(stroke.end.from, turned_left(step));
    const int beyond = std::max(against_root(aside, reach.radius, dot(step, step)),
                                -against_root(aside, -reach.radius, dot(step, step)));
    return counts(beyond, reach, stroke.without_middle);
}

/// Only the arc of the figure counts, here and below. It is closed.
inline bool reaches_rim(const Tip& tip, const CircularFigure& arc, const Buffer& reach) {
    if (!is_in_sweep(tip, arc)) {
        return std::ranges::any_of(ends_of(arc), [&](const Tip& end) {
            return counts(against_length(tip, end, reach.radius), reach);
        });
    }
    const Tip center{arc.ball.center.at};
    const Rational inner = arc.ball.radius - reach.radius;
    return counts(against_length(tip, center, arc.ball.radius + reach.radius), reach) &&
           (inner < 0 || counts(-against_length(tip, center, inner), reach));
}

/// Whether an end of the stroke passes a test, which takes it and a reach.
template <class Test>
bool an_end_reaches(const StraightPiece& stroke, const Buffer& reach, const Test& test) {
    return test(stroke.start(), Buffer{reach.radius, reach.open || stroke.without_start}) ||
           test(stroke.end, Buffer{reach.radius, reach.open || stroke.without_end});
}

/// Nothing is removed from `edge`.
inline bool reaches(const StraightPiece& edge, const StraightPiece& spoke, const Buffer& reach) {
    const auto reaches_edge = [&](const Tip& tip, const Buffer& by) { return reaches(tip, edge, by); };
    // What is within reach of an edge is convex: if it holds both ends of the spoke, it holds the middle.
    return reaches(edge.start(), spoke, reach) || reaches(edge.end, spoke, reach) ||
           an_end_reaches(spoke, reach, reaches_edge) ||
           (!spoke.without_middle && reaches_edge(spoke.start(), reach) && reaches_edge(spoke.end, reach));
}

inline bool reaches_rim(const StraightPiece& stroke, const CircularFigure& arc, const Buffer& reach) {
    if (an_end_reaches(stroke, reach,
                       [&](const Tip& tip, const Buffer& by) { return reaches_rim(tip, arc, by); }) ||
        std::ranges::any_of(ends_of(arc), [&](const Tip& end) { return reaches(end, stroke, reach); })) {
        return true;
    }
    const Ball& ball = arc.ball;
    if (!stroke.is_beside({ball.center.at})) return false;
    const Vec normal = turned_left(stroke.end.step);
    const Vec to_foot = normal * (dot(stroke.end.from - ball.center.at, normal) / dot(normal, normal));
    const Rational outer = ball.radius + reach.radius;
    return dot(to_foot, to_foot) >= ball.squared_radius && is_in_sweep({ball.center.at + to_foot}, arc) &&
           counts(dot(to_foot, to_foot).compare(outer * outer), reach, stroke.without_middle);
}

inline bool rims_reach(const CircularFigure& a, const CircularFigure& b, const Buffer& reach) {
    if (std::ranges::any_of(ends_of(a), [&](const Tip& end) { return reaches_rim(end, b, reach); }) ||
        std::ranges::any_of(ends_of(b), [&](const Tip& end) { return reaches_rim(end, a, reach); })) {
        return true;
    }
    const Vec apart = b.ball.center.at - a.ball.center.at;
    const auto reach_on_the_axis = [&](int way_a, int way_b) {
        const Rational radii = way_b * b.ball.radius - way_a * a.ball.radius;
        return is_in_sweep({a.ball.center.at + apart * way_a}, a) &&
               is_in_sweep({b.ball.center.at + apart * way_b}, b) &&
               counts(Surd{radii - reach.radius, 1, dot(apart, apart)}.sign(), reach) &&
               counts(-Surd{radii + reach.radius, 1, dot(apart, apart)}.sign(), reach);
    };
    return apart != Vec{} &&
           (reach_on_the_axis(1, -1) || reach_on_the_axis(1, 1) || reach_on_the_axis(-1, -1));
}

}  // namespace graze::oracle::by_boost
