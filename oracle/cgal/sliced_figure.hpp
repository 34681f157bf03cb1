// A figure as the trajectories of a motion slice it.
#pragma once

#include <algorithm>
#include <vector>

#include "oracle/cgal/locate.hpp"
#include "oracle/cgal/trajectories.hpp"

namespace graze::oracle::by_cgal {

/// Refers to the figure and the trajectories.
class SlicedFigure {
public:
    SlicedFigure(const Figure& figure, const Trajectories& trajectories)
        : figure_(figure), trajectories_(trajectories) {
        if (figure.circular) {
            add_circular(*figure.circular);
        } else {
            corners_.reserve(2 * figure.edges.size());
            critical_.reserve(2 * figure.edges.size());
            rising_edges_.reserve(2 * figure.edges.size());
            for (const Edge& edge : figure.edges) add_edge(edge, figure.closed);
            if (!figure.closed) add_self_crossings();
        }
        span_ = critical_.front().rough();
        for (const Number& level : critical_) span_ = hull(span_, level.rough());
    }

    const Figure& figure() const { return figure_; }

    /// The levels of corners, ends and tangents. Between two of them, slices differ only by degrees.
    const std::vector<Number>& critical_levels() const { return critical_; }

    /// Holds the level of every point of the figure's boundary.
    const Interval& span() const { return span_; }

    /// The points of the boundary on a trajectory. Of a figure that is not closed, some more on its whole
    /// circle and its overlong spokes.
    std::vector<TrajectoryPoint> borders(const Number& level) const {
        std::vector<TrajectoryPoint> points;
        for_each_crossing(level, [&](const Xy& cut, bool is_member) {
            if (is_member || !figure_.closed) points.push_back(trajectories_.on_trajectory(cut));
        });
        return points;
    }

    /// Points of the figure on a trajectory: at least one of each stretch, unless that is a whole circle. Of
    /// a closed figure, they are those of its boundary.
    std::vector<TrajectoryPoint> slice(const Number& level) const {
        std::vector<TrajectoryPoint> members;
        std::vector<TrajectoryPoint> all;
        for_each_crossing(level, [&](const Xy& cut, bool is_member) {
            if (!is_member && figure_.closed) return;
            all.push_back(trajectories_.on_trajectory(cut));
            if (is_member) members.push_back(all.back());
        });
        if (!figure_.closed && !all.empty()) add_stretches(std::move(all), level, members);
        return members;
    }

private:
    /// A piece of a straight edge along which the level does not fall.
    struct RisingEdge {
        PointWithLevel low;
        PointWithLevel high;
        bool closed;
    };

    static Interval hull(const Interval& a, const Interval& b) {
        return {std::min(a.inf(), b.inf()), std::max(a.sup(), b.sup())};
    }

    PointWithLevel add_corner(const Xy& point) {
        critical_.emplace_back(
            corners_.emplace_back(PointWithLevel{point, trajectories_.level_of(point)}).level);
        return corners_.back();
    }

    void add_edge(const Edge& edge, bool closed) {
        const PointWithLevel source = edge.continues ? corners_.back() : add_corner(edge.source);
        if (edge.is_point) return;
        if (const std::optional<Xy> lowest_point = trajectories_.lowest_point(edge)) {
            const PointWithLevel lowest = add_corner(*lowest_point);
            rising_edges_.push_back({lowest, source, closed});
            rising_edges_.push_back({lowest, add_corner(edge.target), closed});
        } else if (const PointWithLevel target = add_corner(edge.target); source.level < target.level) {
            rising_edges_.push_back({source, target, closed});
        } else {
            rising_edges_.push_back({target, source, closed});
        }
    }

    void add_circular(const CircularFigure& circular) {
        const Xy up = trajectories_.gradient(circular.center);
        for (const Xy& way : {up, -up}) critical_.push_back(trajectories_.level_on_rim(circular, way));
        if (!circular.wedge) return;
        for (const Xy& way : {circular.wedge->from, circular.wedge->to})
            critical_.push_back(trajectories_.level_on_rim(circular, way));
        // The spokes follow the circle.
        add_edge(figure_.edges[1], !circular.open.from);
        add_edge(figure_.edges[2], !circular.open.to);
    }

    /// A face of an open polygon can end where two edges cross.
    void add_self_crossings() {
        const auto parts = [](const Edge& line, const Edge& edge) {
            return side(line, edge.source) * side(line, edge.target) == CGAL::NEGATIVE;
        };
        for (std::size_t i = 0; i < figure_.edges.size(); ++i) {
            const Edge& edge = figure_.edges[i];
            for (const std::size_t j : figure_.index.near(edge.bounds)) {
                const Edge& other = figure_.edges[j];
                if (j > i && parts(edge, other) && parts(other, edge))
                    critical_.push_back(trajectories_.level_of(crossing_of(edge, other)));
            }
        }
    }

    template <class Visit>
    void for_each_crossing(const Number& level, Visit visit) const {
        const auto height_of = [&](const PointWithLevel& point) { return compare(point.level, level); };
        const CircularFigure* circular = figure_.circular.get();
        for (const PointWithLevel& corner : corners_) {
            if (height_of(corner) != CGAL::ZERO) continue;
            visit(corner.point,
                  circular != nullptr ? locate(figure_, corner.point) == Location::member : figure_.closed);
        }
        for (const RisingEdge& rising : rising_edges_) {
            if (height_of(rising.low) != CGAL::NEGATIVE || height_of(rising.high) != CGAL::POSITIVE) continue;
            const Xy cut = trajectories_.crossing(rising.low, rising.high, level);
            visit(cut, rising.closed && (circular == nullptr ||
                                         locate_by_distance(*circular, figure_.filled,
                                                            cut - circular->center) == Location::member));
        }
        if (circular == nullptr) return;
        for (const Xy& cut : trajectories_.crossings(*circular, level))
            visit(cut, !circular->open.arc &&
                           locate_by_angle(*circular, cut - circular->center) == Location::member);
    }

    /// Tries a point between each two borders.
    void add_stretches(std::vector<TrajectoryPoint> borders, const Number& level,
                       std::vector<TrajectoryPoint>& members) const {
        const auto try_point = [&](const Xy& cut) {
            if (locate(figure_, cut) == Location::member) members.push_back(trajectories_.on_trajectory(cut));
        };
        for (const Xy& pole : trajectories_.poles(level))
            borders.push_back(trajectories_.on_trajectory(pole));
        std::sort(borders.begin(), borders.end(), is_before);
        for (std::size_t i = 1; i < borders.size(); ++i) {
            if (is_before(borders[i - 1], borders[i]))
                try_point(trajectories_.point_between(borders[i - 1], borders[i], level));
        }
        if (trajectories_.are_circles())
            try_point(trajectories_.point_between(borders.back(), borders.front(), level));
    }

    const Figure& figure_;
    const Trajectories& trajectories_;
    std::vector<PointWithLevel> corners_;
    std::vector<RisingEdge> rising_edges_;
    std::vector<Number> critical_;
    Interval span_;
};

}  // namespace graze::oracle::by_cgal
