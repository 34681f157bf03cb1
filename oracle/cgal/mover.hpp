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
#include "oracle/cgal/hit.hpp"
#include "oracle/cgal/touches.hpp"
#include "oracle/driver/course.hpp"
#include "oracle/driver/timing.hpp"

namespace graze::oracle::by_cgal {

/// Each point of `moving` is a mate of each point of `still`.
struct Mates {
    std::vector<Station> moving;
    std::vector<Station> still;
};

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

/// How far a course goes: the step of a slide, or the direction of half of a swing's angle. The mean of two
/// that are near lies between them.
inline Vector progress_of(const Course& course) {
    const auto* swing = std::get_if<Swing>(&course);
    return swing != nullptr ? of_moderate_length(swing->turn.p, swing->turn.q)
                            : vector_of(std::get<Glide>(course));
}

inline Transformation transformation_at(const Vector& progress, const Course& course) {
    const auto* swing = std::get_if<Swing>(&course);
    if (swing == nullptr) return {CGAL::TRANSLATION, progress};
    return transformation_of(swing->about, progress) *
           transformation_of(Pose{.at = {-swing->about.x, -swing->about.y}});
}

inline Transformation transformation_of(const Course& course) {
    return transformation_at(progress_of(course), course);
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
            return hits_by(stop_at(share), still, mates);
        };
    }

    /// The mover must hit both, and they must stay where they are while it lives.
    std::optional<std::strong_ordering> compare_times(const Shape& one, const Shape& other) {
        if (!orbits_) return std::strong_ordering::equal;
        const std::optional<FirstHit>& first = first_hit(one, *orbits_);
        const std::optional<FirstHit>& second = first_hit(other, *orbits_);
        if (!first || !second) return std::nullopt;
        if (first->latest < second->earliest) return std::strong_ordering::less;
        if (second->latest < first->earliest) return std::strong_ordering::greater;
        if (first->earliest < first->latest || second->earliest < second->latest) return std::nullopt;
        return std::strong_ordering::equal;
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

    /// The shapes are apart at the start. `mates` is filled when it is first needed.
    bool hits_by(const Stop& stop, const Shape& still, std::optional<std::vector<Mates>>& mates) {
        if (shapes_hit(stop.shape, still)) return true;
        const Orbits& orbits = orbits_.value();
        if (!mates) mates = mates_in(still, orbits);
        return std::ranges::any_of(*mates, [&](const Mates& some) { return pass(some, stop, orbits); });
    }

    Moment moment_after(const Transformation& motion, const Orbits& orbits) const {
        const auto* swing = std::get_if<Swing>(&course_);
        const Site start =
            swing != nullptr ? Site(swing->about.x, swing->about.y) + Vector(1, 0) : Site(0, 0);
        return moment_of(orbits.station(cut_at(start)), orbits.station(cut_at(motion.transform(start))),
                         Root(Number(1)), course_);
    }

    /// Nothing for the end of a full turn.
    std::optional<Moment> moment_at(double share, const Orbits& orbits) const {
        const Course part = beginning_of(course_, share);
        const auto* swing = std::get_if<Swing>(&part);
        if (swing != nullptr && swing->is_full_turn()) return std::nullopt;
        return moment_after(transformation_of(part), orbits);
    }

    const std::optional<FirstHit>& first_hit(const Shape& still, const Orbits& orbits) {
        if (const auto known = first_hits_.find(&still); known != first_hits_.end()) return known->second;
        return first_hits_.emplace(&still, find_first_hit(still, orbits)).first->second;
    }

    /// Open figures can touch without hitting, so bisection says which of their touches to look at.
    std::optional<FirstHit> find_first_hit(const Shape& still, const Orbits& orbits) {
        const auto is_closed = [](const Shape& shape) {
            return std::ranges::all_of(shape.figures, &Figure::closed);
        };
        const SweepOpinion time =
            is_closed(start_) && is_closed(still) ? SweepOpinion{true} : timed(against(still), std::nullopt);
        const Moment from = moment_at(time.earliest, orbits).value();
        if (shapes_hit(start_, still)) return FirstHit{from, from};

        Touches touches(from, moment_at(time.latest, orbits));
        for (const Figure& figure : still.figures) {
            const Profile profile(figure, orbits);
            for (const Profile& moving : profiles_) {
                if (!overlap(moving.span(), profile.span())) continue;
                const bool closed = moving.figure().closed && figure.closed;
                if (!closed && may_be_tangent_at_pivot(moving, profile, orbits)) return std::nullopt;
                for_each_touch(moving, profile, orbits, course_,
                               [&](const Moment& moment) { touches.add(moment, closed); });
            }
        }
        return bisect(touches, time, still, orbits);
    }

    /// Goes on from where doubles end, until one touch is left.
    std::optional<FirstHit> bisect(Touches& touches, const SweepOpinion& time, const Shape& still,
                                   const Orbits& orbits) {
        constexpr int most_halvings = 64;
        Vector low = progress_of(beginning_of(course_, time.earliest));
        Vector high = progress_of(beginning_of(course_, time.latest));
        std::optional<std::vector<Mates>> mates;
        std::optional<FirstHit> first = touches.first_hit();
        for (int i = 0; i < most_halvings && first && first->earliest < first->latest; ++i) {
            const Vector middle = (low + high) / 2;
            const Transformation motion = transformation_at(middle, course_);
            const Moment moment = moment_after(motion, orbits);
            bool has_hit = first->earliest < moment;
            if (has_hit && moment < first->latest) {
                // Of its course, a stop needs only the way round, and that it is no full turn.
                has_hit = hits_by({beginning_of(course_, 0.5), motion, convert(geometry_, pose_, motion)},
                                  still, mates);
                touches.narrow(moment, has_hit);
                first = touches.first_hit();
            }
            (has_hit ? high : low) = middle;
        }
        return first;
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
    std::map<const Shape*, std::optional<FirstHit>> first_hits_;
};

}  // namespace graze::oracle::by_cgal
