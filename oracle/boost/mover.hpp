// Sweeps of whole shapes: decided where the swept regions are rational, and otherwise as far as can be
// proved.
#pragma once

#include <map>

#include "oracle/boost/covers.hpp"
#include "oracle/boost/swept.hpp"
#include "oracle/driver/timing.hpp"

namespace graze::oracle::by_boost {

inline bool covers_miss(const Figure& a, const Passage& passage, const Figure& b) {
    const std::vector<Figure> around_b = covers_of(b);
    return std::ranges::any_of(covers_of(a), [&](const Figure& start) {
        const Figure end = carried(start, passage.whole);
        return std::ranges::any_of(around_b, [&](const Figure& still) {
            return !figures_hit(start, still) && !figures_hit(end, still) &&
                   passes(start, passage, still) == false;
        });
    });
}

/// As `passes`, for any figures.
inline std::optional<bool> provably_passes(const Figure& a, const Passage& passage, const Figure& b) {
    if (const std::optional<bool> exact = passes(a, passage, b)) return exact;
    if (covers_miss(a, passage, b)) return false;
    const auto sends_a_corner = [](const Figure& from, const Passage& way, const Figure& to) {
        const Straight* straight = as_closed_straight(from);
        return straight != nullptr && a_corner_goes_over(*straight, way, to);
    };
    if (sends_a_corner(a, passage, b) || sends_a_corner(b, passage.reversed(), a)) return true;
    return std::nullopt;
}

/// Holds all that a passage does with what is in a box.
inline Bounds reach_of(const Bounds& box, const Passage& passage) {
    const Vec low = exactly(Point{box.min_corner().x(), box.min_corner().y()});
    const Vec high = exactly(Point{box.max_corner().x(), box.max_corner().y()});
    if (!passage.pivot)
        return united(box, bounds_of(Edge{low + passage.whole.shift, high + passage.whole.shift}));
    const Vec& pivot = *passage.pivot;
    const Rational arm = std::max<Rational>(pivot.x - low.x, high.x - pivot.x) +
                         std::max<Rational>(pivot.y - low.y, high.y - pivot.y);
    return bounds_of(Edge{pivot - Vec{arm, arm}, pivot + Vec{arm, arm}});
}

class Mover {
public:
    Mover(const Geometry& geometry, const Pose& pose, Course course)
        : geometry_(geometry), pose_(pose), course_(std::move(course)), start_(convert(geometry, pose)) {}

    Probe against(const Shape& still) {
        return [this, &still, at_start = shapes_hit(start_, still)](double share) {
            return at_start || share == 0 ? std::optional(at_start) : hits_later(still, stop_at(share));
        };
    }

    /// Without square roots, it can name no moment.
    static std::optional<std::strong_ordering> compare_times(const Shape& /*one*/, const Shape& /*other*/) {
        return std::nullopt;
    }

private:
    /// Where a beginning of the course ends.
    struct Stop {
        Passage passage;
        Shape shape;
        std::vector<Bounds> reaches;  ///< Of each figure.
    };

    const Stop& stop_at(double share) {
        if (const auto known = stops_.find(share); known != stops_.end()) return known->second;
        Stop stop{passage_of(beginning_of(course_, share))};
        stop.shape = convert(geometry_, pose_, stop.passage.whole);
        for (const Figure& figure : start_.figures)
            stop.reaches.push_back(reach_of(bounds_of(figure), stop.passage));
        return stops_.emplace(share, std::move(stop)).first->second;
    }

    std::optional<bool> hits_later(const Shape& still, const Stop& stop) const {
        if (stop.passage.goes_nowhere()) return false;
        if (shapes_hit(stop.shape, still)) return true;
        bool abstains = false;
        for (std::size_t i = 0; i < start_.figures.size(); ++i) {
            for (const std::size_t j : still.tree.near(stop.reaches[i])) {
                const std::optional<bool> hit =
                    provably_passes(start_.figures[i], stop.passage, still.figures[j]);
                if (hit == true) return true;
                abstains = abstains || !hit;
            }
        }
        return abstains ? std::nullopt : std::optional(false);
    }

    const Geometry& geometry_;
    Pose pose_;
    Course course_;
    Shape start_;
    std::map<double, Stop> stops_;
};

}  // namespace graze::oracle::by_boost
