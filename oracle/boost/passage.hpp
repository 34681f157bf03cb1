// A motion in rationals, and the figures that it draws.
#pragma once

#include <optional>
#include <vector>

#include "oracle/boost/convert.hpp"
#include "oracle/driver/course.hpp"

namespace graze::oracle::by_boost {

/// A slide or a swing.
struct Passage {
    Motion whole;
    std::optional<Vec> pivot;
    bool clockwise = false;
    bool full_turn = false;

    bool goes_nowhere() const { return pivot ? !whole.spin && !full_turn : whole.shift == Vec{}; }

    Passage reversed() const {
        Motion back;
        if (whole.spin) back.spin = Vec{whole.spin->x, -whole.spin->y};
        back.shift = -back.turn(whole.shift);
        return {back, pivot, !clockwise, full_turn};
    }
};

inline Passage passage_of(const Course& course) {
    if (const auto* glide = std::get_if<Glide>(&course)) {
        Vec sum;
        for (const Point step : glide->steps) sum = sum + exactly(step);
        return {{.shift = sum * exactly(glide->share)}};
    }
    const auto& [about, turn, clockwise_if_full] = std::get<Swing>(course);
    const bool is_full = turn.q == 0 && turn.p < 0;
    return {Motion{}.after({about, turn}).after({{-about.x, -about.y}}), exactly(about),
            is_full ? clockwise_if_full : turn.q < 0, is_full};
}

/// A closed polygon, which may have collapsed.
inline Straight polygon_of(const std::vector<Vec>& ring) {
    Straight polygon{.anchors = {ring.front()}, .filled = true};
    for (std::size_t i = 0; i < ring.size(); ++i)
        polygon.edges.push_back({ring[i], ring[(i + 1) % ring.size()]});
    return indexed(std::move(polygon));
}

inline Straight segment_of(const Vec& a, const Vec& b) {
    return indexed({.edges = {{a, b}}, .anchors = {a}});
}

/// The arc along which a swing carries a point that is not its pivot.
inline Round arc_of(const Vec& point, const Vec& pivot, const Passage& swing) {
    const Vec arm = point - pivot;
    Round arc = round_of({pivot, abs(arm.x) + abs(arm.y), dot(arm, arm), Ball::Kind::rim});
    if (swing.full_turn) return arc;
    const Spoke start{arm * 2};
    const Spoke end{swing.whole.turn(start.direction)};
    set_sweep(arc, swing.clockwise ? end : start, swing.clockwise ? start : end);
    return arc;
}

/// All the places of a point.
inline Figure trail_of(const Vec& point, const Passage& passage) {
    if (passage.pivot && point != *passage.pivot) return arc_of(point, *passage.pivot, passage);
    return segment_of(point, passage.whole.place(point));
}

/// A closed straight figure or a whole ball, where a motion leaves it.
inline Figure carried(const Figure& figure, const Motion& motion) {
    if (const auto* round = std::get_if<Round>(&figure)) {
        Ball ball = round->ball;
        ball.center = motion.place(ball.center.at);
        return round_of(std::move(ball));
    }
    const auto& straight = std::get<Straight>(figure);
    Straight moved{.filled = straight.filled};
    for (const Edge& edge : straight.edges)
        moved.edges.push_back({motion.place(edge.a.at), motion.place(edge.b.at)});
    for (const Corner& anchor : straight.anchors) moved.anchors.emplace_back(motion.place(anchor.at));
    return indexed(std::move(moved));
}

}  // namespace graze::oracle::by_boost
