// Convex sets with rational corners, and whether one meets a ball.
//
// Every question about a curve comes down to this one, which needs no square root: on a convex set, the
// distance from a point takes every value between its least and its greatest.
#pragma once

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "oracle/boost/figure.hpp"

namespace graze::oracle::by_boost {

/// The corners of a closed convex set, counter-clockwise. It may be a segment, a point or empty.
using Hull = std::vector<Corner>;

inline Hull rectangle(const Vec& low, const Vec& high) {
    return {low, Vec{high.x, low.y}, high, Vec{low.x, high.y}};
}

/// A segment has one side, not two.
inline std::size_t side_count(const Hull& hull) { return hull.size() == 2 ? 1 : hull.size(); }

inline Vec crossing(const Edge& line, const Vec& p, const Vec& q) {
    const Vec along = line.b.at - line.a.at;
    const Vec step = q - p;
    return p + step * (cross(along, line.a.at - p) / cross(along, step));
}

/// The part of `hull` on the line or to its left.
inline Hull clipped(Hull hull, const Edge& line) {
    std::vector<int> sides;
    for (const Corner& corner : hull) sides.push_back(side(line, corner));
    if (std::ranges::find(sides, -1) == sides.end()) return hull;
    Hull kept;
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const std::size_t next = (i + 1) % hull.size();
        if (sides[i] >= 0) kept.push_back(hull[i]);
        if (i < side_count(hull) && sides[i] * sides[next] < 0)
            kept.push_back(crossing(line, hull[i].at, hull[next].at));
    }
    return kept;
}

inline bool reaches_left_of(const Hull& hull, const Edge& line) {
    return std::ranges::any_of(hull, [&](const Corner& corner) { return side(line, corner) > 0; });
}

inline bool surrounds(const Hull& hull, const Corner& point) {
    for (std::size_t i = 0; i < hull.size(); ++i) {
        if (side(hull[i], hull[(i + 1) % hull.size()], point) <= 0) return false;
    }
    return true;
}

/// Negative, zero or positive as the hull's point nearest the centre is within, on or beyond the rim.
inline int nearest_against_rim(const Hull& hull, const Ball& ball) {
    if (hull.empty()) return 1;
    if (hull.size() > 2 && surrounds(hull, ball.center)) return -1;
    int least = 1;
    for (std::size_t i = 0; i < side_count(hull) && least >= 0; ++i) {
        const SegmentView border(hull[i].at, hull[(i + 1) % hull.size()].at);
        least = std::min(
            least, Rational(bg::comparable_distance(ball.center.at, border)).compare(ball.squared_radius));
    }
    return least;
}

inline int against_rim(const Vec& point, const Ball& ball) {
    return Rational(bg::comparable_distance(ball.center.at, point)).compare(ball.squared_radius);
}

/// A hull without the points that it has on some lines, each of which has the hull to its left.
class Convex {
public:
    explicit Convex(Hull hull) : hull_(std::move(hull)) {}

    /// `half` must outlive this.
    Convex& clip(const HalfPlane& half) {
        hull_ = clipped(std::move(hull_), half.line);
        if (half.strict) removed_.push_back(&half.line);
        return *this;
    }

    Convex& clip(const Cone& cone) {
        for (const HalfPlane& half : cone) clip(half);
        return *this;
    }

    bool meets(const Ball& ball) const {
        if (is_empty()) return false;
        const int nearest = nearest_against_rim(hull_, ball);
        if (nearest > 0) return false;
        if (nearest == 0) return ball.kind != Ball::Kind::open_disc && keeps_nearest(ball);
        // What is removed has points of the set arbitrarily near it, so it matters only for a tie.
        return ball.kind != Ball::Kind::rim || reaches_rim(ball);
    }

private:
    /// If each line leaves out some corner, the mean of the corners is on none of them.
    bool is_empty() const {
        return hull_.empty() || !std::ranges::all_of(removed_, [&](const Edge* line) {
                   return reaches_left_of(hull_, *line);
               });
    }

    /// The hull has one point on the rim and none within. Is that point on no removed line?
    bool keeps_nearest(const Ball& ball) const {
        return std::ranges::all_of(removed_, [&](const Edge* line) {
            return nearest_against_rim(clipped(hull_, {line->b, line->a}), ball) > 0;
        });
    }

    /// Only corners can be farthest from the centre.
    bool reaches_rim(const Ball& ball) const {
        return std::ranges::any_of(hull_, [&](const Corner& corner) {
            const int beyond = against_rim(corner.at, ball);
            if (beyond != 0) return beyond > 0;
            return std::ranges::all_of(removed_, [&](const Edge* line) { return side(*line, corner) > 0; });
        });
    }

    Hull hull_;
    std::vector<const Edge*> removed_;
};

}  // namespace graze::oracle::by_boost
