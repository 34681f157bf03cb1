// The moments at which a moving figure may begin to hit a still one. They settle the ties of casts.
//
// The answer changes only when a corner or an end of one boundary is on the other, or when a circle is
// tangent to a line or a circle. The first happens on a critical trajectory, and the trajectory of a tangency
// has a closed form.
#pragma once

#include <algorithm>
#include <vector>

#include "oracle/cgal/moment.hpp"
#include "oracle/cgal/sliced_figure.hpp"

namespace graze::oracle::by_cgal {

inline void add_tangent_levels(const CircularFigure& circular, const Edge& edge,
                               const Trajectories& trajectories, std::vector<Number>& levels) {
    const Xy normal = (edge.target - edge.source).turned_left();
    for (const Xy& way : {normal, -normal})
        levels.push_back(trajectories.level_of_tangency(circular, edge.source, way));
}

/// The point of contact divides the line of the centres as the radii do, from within or from without.
inline void add_tangent_levels(const CircularFigure& a, const CircularFigure& b,
                               const Trajectories& trajectories, std::vector<Number>& levels) {
    for (const int way : {1, -1}) {
        const Number apart = a.radius + way * b.radius;
        if (apart == 0) continue;
        levels.emplace_back(trajectories.level_between(a.center, b.center, apart, a.radius / apart));
    }
}

/// Sorted, and each once.
inline std::vector<Number> touching_levels(const SlicedFigure& a, const SlicedFigure& b,
                                           const Trajectories& trajectories) {
    std::vector<Number> levels = a.critical_levels();
    levels.insert(levels.end(), b.critical_levels().begin(), b.critical_levels().end());
    const auto add_against_edges = [&](const Figure& circular, const Figure& other) {
        for (const Edge& edge : other.edges) {
            if (circular.circular && edge.circle == nullptr && !edge.is_point)
                add_tangent_levels(*circular.circular, edge, trajectories, levels);
        }
    };
    add_against_edges(a.figure(), b.figure());
    add_against_edges(b.figure(), a.figure());
    if (a.figure().circular && b.figure().circular)
        add_tangent_levels(*a.figure().circular, *b.figure().circular, trajectories, levels);

    std::erase_if(levels, [&](const Number& level) {
        return !overlap(level.rough(), a.span()) || !overlap(level.rough(), b.span()) ||
               (trajectories.are_circles() && level.sign() != CGAL::POSITIVE);
    });
    std::sort(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end(), std::greater_equal{}), levels.end());
    return levels;
}

/// A circle can be tangent at the pivot itself, where no point moves to tell the moment.
inline bool may_be_tangent_at_pivot(const SlicedFigure& a, const SlicedFigure& b,
                                    const Trajectories& trajectories) {
    const auto reaches_pivot = [](const SlicedFigure& sliced) {
        return std::ranges::any_of(sliced.critical_levels(),
                                   [](const Number& level) { return level.sign() == CGAL::ZERO; });
    };
    const auto rim_is_on_pivot = [&](const Figure& figure) {
        return figure.circular &&
               trajectories.level_of(figure.circular->center) == figure.circular->squared_radius;
    };
    return trajectories.are_circles() && (rim_is_on_pivot(a.figure()) || rim_is_on_pivot(b.figure())) &&
           reaches_pivot(a) && reaches_pivot(b);
}

/// Calls `visit(moment)`. If both figures are closed, they hit at each of those moments.
template <class Visit>
void for_each_touch(const SlicedFigure& moving, const SlicedFigure& still, const Trajectories& trajectories,
                    const MotionTimes& timeline, const Visit& visit) {
    for (const Number& level : touching_levels(moving, still, trajectories)) {
        const std::vector<TrajectoryPoint> starts = moving.borders(level);
        if (starts.empty()) continue;
        for (const TrajectoryPoint& end : still.borders(level)) {
            for (const TrajectoryPoint& start : starts)
                visit(timeline.moment_between(start.point, end.point, level));
        }
    }
}

/// The moments between which a first hit lies, both included. Nearly always they are the same.
struct FirstHit {
    Moment earliest;
    Moment latest;
};

/// Narrows an enclosure of the time to the touches within it, of which the first hit is one.
class Touches {
public:
    Touches(Moment from, Moment until) : from_(std::move(from)), until_(std::move(until)) {}

    void add(const Moment& moment, bool is_hit) {
        if (until_ < moment || moment < from_) return;
        if (is_hit) until_ = moment;
        within_.push_back(moment);
    }

    /// The first hit comes no later than this moment if `has_hit`, and otherwise no earlier.
    void narrow(const Moment& moment, bool has_hit) {
        std::erase_if(within_,
                      [&](const Moment& touch) { return has_hit ? moment < touch : touch < moment; });
    }

    std::optional<FirstHit> first_hit() {
        narrow(until_, true);
        if (within_.empty()) return std::nullopt;
        const auto [earliest, latest] = std::minmax_element(within_.begin(), within_.end());
        return FirstHit{*earliest, *latest};
    }

private:
    Moment from_;
    Moment until_;
    std::vector<Moment> within_;
};

}  // namespace graze::oracle::by_cgal
