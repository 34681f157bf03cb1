// When figures of a moving shape first hit those of a still one, in the pairs that have a buffer.
//
// The answer can change only at a touch: a moment at which two features face each other across exactly the
// sum of the radii. Each is a point coming to a line or a circle. A pair of features that keeps that gap
// throughout needs no moment of its own, since a corner touches where they begin or cease to face.
//
// A touch at points that are not removed is a hit. Between two touches, one rational moment is tested.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "oracle/cgal/hit.hpp"
#include "oracle/cgal/moment.hpp"
#include "oracle/cgal/trajectories.hpp"

namespace graze::oracle::by_cgal {

struct TouchTime {
    Moment moment;
    bool is_hit = false;
};

/// `onset` is the touch at or just after which the hits begin.
inline bool has_hit_by(const TouchTime& onset, const Moment& moment) {
    return onset.is_hit ? !(moment < onset.moment) : onset.moment < moment;
}

/// The shapes are apart at the start. It refers to the trajectories.
class OnsetSearch {
public:
    OnsetSearch(const Shape& moving, const Shape& still, const ExactMotion& motion,
                const Trajectories& trajectories)
        : forwards_(motion),
          backwards_(forwards_.reversed()),
          trajectories_(trajectories),
          last_{forwards_.moment_at(progress_of(motion))} {
        for (const Figure& figure : moving.figures) {
            for (const std::size_t number : still.index.near(forwards_.reach_of(figure.bounds))) {
                if (has_buffer(figure, still.figures[number])) add_touches(figure, still.figures[number]);
            }
        }
    }

    /// `hits_at` tells whether such a pair hits at a progress of the motion.
    std::optional<TouchTime> onset(const std::function<bool(const Xy&)>& hits_at) {
        std::erase_if(touches_, [&](const Moment& touch) { return !(touch < last_.moment); });
        std::sort(touches_.begin(), touches_.end());
        touches_.push_back(last_.moment);
        Moment latest;
        for (const Moment& touch : touches_) {
            if (!has_open_ || !(latest < touch)) continue;
            if (hits_at(forwards_.progress_between(latest, touch))) return TouchTime{latest};
            latest = touch;
        }
        return last_.is_hit ? std::optional(last_) : std::nullopt;
    }

private:
    void add_touches(const Figure& moving, const Figure& still) {
        has_open_ = has_open_ || !is_wholly_closed(moving) || !is_wholly_closed(still);
        const Number reach = sum_of_buffers(moving, still);
        const Boundary& theirs = boundary_of(still);
        for (const Feature& feature : boundary_of(moving).features) {
            const Bounds box = grown(feature.bounds, reach.rough());
            const Interval levels = trajectories_.levels_in(box);
            for (const std::size_t number : theirs.index.near(forwards_.reach_of(box))) {
                const Feature& other = theirs.features[number];
                if (!overlap(levels, trajectories_.levels_in(other.bounds))) continue;
                any_facing(feature, other, [&](const Facing& facing) {
                    feature.along ? add_touches(facing, reach, backwards_, forwards_)
                                  : add_touches(facing, reach, forwards_, backwards_);
                    return false;
                });
            }
        }
    }

    static bool is_wholly_closed(const Figure& figure) {
        return figure.buffer ? !figure.buffer->open : figure.closed;
    }

    /// `forth` moves the first feature as seen from the second, and `back` the second as seen from the first.
    void add_touches(const Facing& facing, const Number& reach, const MotionTimes& forth,
                     const MotionTimes& back) {
        const Feature& first = facing.first;
        const Feature& second = facing.second;
        std::vector<Moment> moments;
        CGAL::Sign apart = CGAL::POSITIVE;
        if (second.along) {
            const Xy normal = facing.normal();
            moments =
                forth.moments_on_line(first.point, normal, normal.dot(second.point) - first.size - reach);
        } else {
            const Number span = facing.span_at(reach);
            apart = span.sign();
            if (apart != CGAL::NEGATIVE) moments = forth.moments_on_circle(first.point, second.point, span);
        }
        for (const Moment& moment : moments) {
            if (moment.key.sign() != CGAL::POSITIVE || last_.moment < moment) continue;
            // Where the centres coincide there is no one normal, and it is for the corners to tell a hit.
            const Location place =
                apart == CGAL::ZERO
                    ? Location::removed
                    : facing.place([&](const Xy& point) { return forth.carried(point, moment); },
                                   [&](const Xy& point) { return back.carried(point, moment); },
                                   [&](const Xy& v) { return back.turned(v, moment); });
            if (place == Location::member) last_ = {moment, true};
            if (place == Location::removed) touches_.push_back(moment);
        }
    }

    MotionTimes forwards_;
    MotionTimes backwards_;
    const Trajectories& trajectories_;
    TouchTime last_;               ///< The first touch that is a hit, or else the end.
    std::vector<Moment> touches_;  ///< Those that are not.
    bool has_open_ = false;
};

}  // namespace graze::oracle::by_cgal
