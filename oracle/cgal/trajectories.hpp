// The curves along which a motion carries points: parallel lines for a slide, concentric circles for a swing.
//
// A trajectory is named by its level. That of a slide is a point's cross product with the slide; that of a
// swing, its squared distance from the pivot.
#pragma once

#include <optional>
#include <vector>

#include "oracle/cgal/nested.hpp"

namespace graze::oracle::by_cgal {

struct PointWithLevel {
    RationalPoint point;
    Number level;
};

/// A point of a trajectory, with its place along it. A circle runs counter-clockwise from its east point.
struct TrajectoryPoint {
    NestedPoint point;
    bool in_lower_half = false;
    Nested key;
};

inline bool is_before(const TrajectoryPoint& first, const TrajectoryPoint& second) {
    if (first.in_lower_half != second.in_lower_half) return second.in_lower_half;
    return compare(first.key, second.key) == CGAL::NEGATIVE;
}

class Trajectories {
public:
    /// The slide has a length.
    explicit Trajectories(const Vector& slide)
        : slide_(slide), across_(slide.perpendicular(CGAL::LEFT_TURN)) {}
    explicit Trajectories(const RationalPoint& pivot) : pivot_(pivot) {}

    bool are_circles() const { return pivot_.has_value(); }

    PointWithLevel with_level(const RationalPoint& point) const {
        return {point, pivot_ ? (point - *pivot_).squared_length() : across_ * (point - CGAL::ORIGIN)};
    }

    /// Holds the level of every point in the box.
    Interval levels_in(const Bounds& box) const {
        const Interval x(box.xmin(), box.xmax());
        const Interval y(box.ymin(), box.ymax());
        if (!pivot_) return x * interval_of(across_.x()) + y * interval_of(across_.y());
        return CGAL::square(x - interval_of(pivot_->x())) + CGAL::square(y - interval_of(pivot_->y()));
    }

    /// The level of the point of a rim in this direction from its centre.
    Root level_on_rim(const CircularFigure& circular, const Vector& direction) const {
        const Number stretch = circular.squared_radius / direction.squared_length();
        const Number center = with_level(circular.center).level;
        if (!pivot_) return plus_root(center, across_ * direction, stretch);
        return plus_root(center + circular.squared_radius, 2 * ((circular.center - *pivot_) * direction),
                         stretch);
    }

    /// The level at which a circle is tangent to a line through `point`, where `normal` points from its
    /// centre to the line. Either may be the one that moves.
    Root level_of_tangency(const CircularFigure& circular, const RationalPoint& point,
                           const Vector& normal) const {
        if (!pivot_) return level_on_rim(circular, normal);
        return plus_root(with_level(circular.center).level - circular.squared_radius,
                         2 * ((point - *pivot_) * normal), circular.squared_radius / normal.squared_length());
    }

    /// The level of the point `share` of the way from one point to another, when the motion has brought them
    /// to be `apart`.
    Number level_between(const RationalPoint& from, const RationalPoint& to, const Number& apart,
                         const Number& share) const {
        const Number mean = (1 - share) * with_level(from).level + share * with_level(to).level;
        return pivot_ ? mean - share * (1 - share) * apart * apart : mean;
    }

    /// The way in which the level grows fastest; any, at the pivot.
    Vector gradient(const RationalPoint& point) const {
        if (!pivot_) return across_;
        return point == *pivot_ ? Vector(1, 0) : point - *pivot_;
    }

    /// The point between a segment's ends at which its level turns, if there is one.
    std::optional<RationalPoint> lowest_point(const Edge& edge) const {
        if (!pivot_ || CGAL::angle(*pivot_, edge.source, edge.target) != CGAL::ACUTE ||
            CGAL::angle(*pivot_, edge.target, edge.source) != CGAL::ACUTE) {
            return std::nullopt;
        }
        const Vector along = edge.target - edge.source;
        return edge.source + along * ((*pivot_ - edge.source) * along / along.squared_length());
    }

    /// Where a segment that rises all the way passes a level between those of its ends.
    NestedPoint crossing(const PointWithLevel& low, const PointWithLevel& high, const Root& level) const {
        const Vector along = high.point - low.point;
        if (!pivot_) return stepped(low.point, along / (high.level - low.level), level - low.level);
        const Vector step = along / along.squared_length();
        const Number lead = (low.point - *pivot_) * along;
        const RationalPoint foot = low.point - step * lead;
        return {Root(foot.x()), Root(foot.y()), step,
                (level - low.level) * along.squared_length() + lead * lead};
    }

    /// Where a whole circle meets a trajectory. Nowhere, if it is a trajectory itself.
    std::vector<NestedPoint> crossings(const CircularFigure& circular, const Root& level) const {
        if (pivot_ && circular.center == *pivot_) return {};
        // Both lie on the line of the points whose dot product with `up`, from the centre, is `height`.
        const Vector up = gradient(circular.center);
        const Root rise = level - with_level(circular.center).level;
        const Root height = pivot_ ? (rise - circular.squared_radius) * Number(0.5) : rise;
        const Vector unit = up / up.squared_length();
        NestedPoint one = stepped(circular.center, unit, height);
        one.square = -(height * height) + circular.squared_radius * up.squared_length();
        const CGAL::Sign sign = one.square.sign();
        if (sign == CGAL::NEGATIVE) return {};
        if (sign == CGAL::ZERO) return {{one.x, one.y}};
        one.step = unit.perpendicular(CGAL::LEFT_TURN);
        return {one, {one.x, one.y, -one.step, one.square}};
    }

    TrajectoryPoint on_trajectory(NestedPoint point) const {
        if (!pivot_) return {point, false, point.along(slide_)};
        const Nested east = point.x_past(pivot_->x());
        const CGAL::Sign north = compare_y(point, *pivot_);
        const bool is_lower = (north == CGAL::ZERO ? east.sign() : north) == CGAL::NEGATIVE;
        return {std::move(point), is_lower, is_lower ? east : Nested{-east.a, -east.b, east.c}};
    }

    /// Where the halves of a circle begin.
    std::vector<NestedPoint> poles(const Root& level) const {
        if (!pivot_) return {};
        const NestedPoint center = nested_point(*pivot_);
        return {{center.x, center.y, {1, 0}, level}, {center.x, center.y, {-1, 0}, level}};
    }

    /// A point after `first` and before `next`, with no pole between those two.
    NestedPoint point_between(const TrajectoryPoint& first, const TrajectoryPoint& next,
                              const Root& level) const {
        const bool ends_its_half = first.in_lower_half != next.in_lower_half;
        const Number key = between(first.key, ends_its_half ? Nested{{}, Root(Number(1)), level} : next.key);
        if (!pivot_) {
            const Number square = slide_.squared_length();
            return stepped(CGAL::ORIGIN + slide_ * (key / square), across_ / square, level);
        }
        const int way = first.in_lower_half ? -1 : 1;
        return {Root(pivot_->x() - key * way), Root(pivot_->y()), {0, way}, level - key * key};
    }

private:
    static NestedPoint stepped(const RationalPoint& start, const Vector& step, const Root& times) {
        return {times * step.x() + start.x(), times * step.y() + start.y()};
    }

    std::optional<RationalPoint> pivot_;
    Vector slide_;
    Vector across_;
};

}  // namespace graze::oracle::by_cgal
