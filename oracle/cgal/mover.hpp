// Whether the region that a shape sweeps meets another shape, one orbit at a time.
//
// Call two points mates if they lie on one orbit, one in each shape. Some amount of the motion carries the
// first to the second, and that amount changes continuously as the mates do. If the shapes hit neither at the
// start nor at the end, it is never none of the motion or all of it. So across a connected set of mates it
// stays within the motion or stays beyond it, and one pair speaks for the set.
//
// Every such set has a pair on a critical orbit of either figure, or else on all the orbits between two
// critical ones. If both figures are closed the set is too, and the first case is enough.
#pragma once

#include <map>

#include "oracle/cgal/convert.hpp"
#include "oracle/cgal/first_moment.hpp"
#include "oracle/cgal/hit.hpp"
#include "oracle/stage/course.hpp"
#include "oracle/stage/timing.hpp"

namespace graze::oracle::by_cgal {

/// Each point of `moving` is a mate of each point of `still`.
struct Mates {
    std::vector<Station> moving;
    std::vector<Station> still;
};

inline bool overlap(const Interval& a, const Interval& b) { return a.inf() <= b.sup() && b.inf() <= a.sup(); }

inline std::vector<Root> telling_levels(const Profile& a, const Profile& b) {
    std::vector<Root> levels;
    for (const Profile* profile : {&a, &b}) {
        std::ranges::copy_if(profile->critical_levels(), std::back_inserter(levels), [&](const Root& level) {
            return overlap(interval_of(level), a.span()) && overlap(interval_of(level), b.span());
        });
    }
    std::sort(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end(), std::greater_equal{}), levels.end());
    if (a.figure().closed && b.figure().closed) return levels;
    for (std::size_t i = levels.size(); i > 1; --i)
        levels.emplace_back(between(levels[i - 2], levels[i - 1]));
    return levels;
}

inline Vector vector_of(const Glide& glide) {
    Vector sum(0, 0);
    for (const Point step : glide.steps) sum = sum + Vector(step.x, step.y);
    return sum * Number(glide.share);
}

inline Transformation transformation_of(const Course& course) {
    if (const auto* glide = std::get_if<Glide>(&course)) return {CGAL::TRANSLATION, vector_of(*glide)};
    const auto& swing = std::get<Swing>(course);
    return transformation_of(Pose{swing.about, swing.turn}) *
           transformation_of(Pose{.at = {-swing.about.x, -swing.about.y}});
}

/// Nothing for a course that goes nowhere.
inline std::optional<Orbits> orbits_of(const Course& course) {
    if (const auto* swing = std::get_if<Swing>(&course)) {
        if (swing->turn.q == 0 && !swing->is_full_turn()) return std::nullopt;
        return Orbits(Site(swing->about.x, swing->about.y));
    }
    const Vector slide = vector_of(std::get<Glide>(course));
    return slide == CGAL::NULL_VECTOR ? std::nullopt : std::optional(Orbits(slide));
}

inline Cut carried(const Cut& cut, const Transformation& motion) {
    const auto row = [&](int i) { return cut.x * motion.m(i, 0) + cut.y * motion.m(i, 1) + motion.m(i, 2); };
    return {row(0), row(1), motion.transform(cut.step), cut.square};
}

class Mover {
public:
    Mover(const Geometry& geometry, const Pose& pose, Course course)
        : geometry_(geometry),
          pose_(pose),
          course_(std::move(course)),
          orbits_(orbits_of(course_)),
          start_(convert(geometry, pose)) {
        if (!orbits_) return;
        for (const Figure& figure : start_.figures) profiles_.emplace_back(figure, *orbits_);
    }

    Mover(const Mover&) = delete;
    Mover& operator=(const Mover&) = delete;

    Probe against(const Shape& still) {
        return [this, &still, at_start = shapes_hit(start_, still),
                mates = std::optional<std::vector<Mates>>()](double share) mutable {
            if (at_start || share == 0 || !orbits_) return at_start;
            const Stop& stop = stop_at(share);
            if (shapes_hit(stop.shape, still)) return true;
            if (!mates) mates = mates_in(still, *orbits_);
            return std::ranges::any_of(*mates, [&](const Mates& some) { return pass(some, stop, *orbits_); });
        };
    }

    /// The mover must hit both.
    std::optional<std::strong_ordering> compare_times(const Shape& one, const Shape& other) const {
        if (!orbits_ || shapes_hit(start_, one) || shapes_hit(start_, other)) return std::nullopt;
        const std::optional<Moment> first = first_moment(profiles_, one, *orbits_, course_);
        const std::optional<Moment> second = first_moment(profiles_, other, *orbits_, course_);
        if (!first || !second) return std::nullopt;
        return static_cast<int>(compare(*first, *second)) <=> 0;
    }

private:
    /// Where a beginning of the course ends.
    struct Stop {
        Course course;
        Transformation motion;
        Shape shape;
    };

    const Stop& stop_at(double share) {
        if (const auto known = stops_.find(share); known != stops_.end()) return known->second;
        const Course part = beginning_of(course_, share);
        const Transformation motion = transformation_of(part);
        return stops_.emplace(share, Stop{part, motion, convert(geometry_, pose_, motion)}).first->second;
    }

    std::vector<Mates> mates_in(const Shape& still, const Orbits& orbits) {
        const Bounds slid = orbits.are_circles() ? still.index.bounds()
                                                 : start_.index.bounds() + stop_at(1).shape.index.bounds();
        std::vector<Mates> all;
        for (const std::size_t number : still.index.near(slid)) {
            const Figure& figure = still.figures[number];
            const Interval levels = orbits.levels_in(figure.bounds);
            std::optional<Profile> profile;
            for (const Profile& moving : profiles_) {
                if (!overlap(moving.span(), levels)) continue;
                add_mates(moving, profile ? *profile : profile.emplace(figure, orbits), orbits, all);
            }
        }
        return all;
    }

    static void add_mates(const Profile& moving, const Profile& still, const Orbits& orbits,
                          std::vector<Mates>& all) {
        for (const Root& level : telling_levels(moving, still)) {
            if (orbits.are_circles() && level.sign() == CGAL::ZERO) continue;  // The pivot goes nowhere.
            Mates mates{moving.slice(level)};
            if (!mates.moving.empty()) mates.still = still.slice(level);
            if (!mates.still.empty()) all.push_back(std::move(mates));
        }
    }

    /// Whether a moving point goes over a still one. It neither starts nor stops on any.
    static bool pass(const Mates& mates, const Stop& stop, const Orbits& orbits) {
        const auto* swing = std::get_if<Swing>(&stop.course);
        if (swing != nullptr && swing->is_full_turn()) return true;
        return std::ranges::any_of(mates.moving, [&](const Station& start) {
            const Station end = orbits.station(carried(start.point, stop.motion));
            return std::ranges::any_of(mates.still, [&](const Station& mate) {
                const int in_order = int{is_before(start, mate)} + int{is_before(mate, end)};
                if (swing == nullptr) return in_order == 2;
                return in_order + int{is_before(end, start)} == (swing->is_clockwise() ? 1 : 2);
            });
        });
    }

    const Geometry& geometry_;
    Pose pose_;
    Course course_;
    std::optional<Orbits> orbits_;
    Shape start_;
    std::vector<Profile> profiles_;
    std::map<double, Stop> stops_;
};

}  // namespace graze::oracle::by_cgal
