// Whether the region that a shape sweeps meets another shape, one trajectory at a time.
//
// Take two points on one trajectory, one in each shape. Some amount of the motion carries the first to the
// second, and that amount changes continuously as the points do. If the shapes hit neither at the start nor
// at the end, it is never none of the motion or all of it. So across a connected set of such pairs it stays
// within the motion or stays beyond it, and one pair speaks for the set.
//
// Every such set has a pair on a critical trajectory of either figure (one through a corner, an end of an arc
// or a tangent), or else on all the trajectories between two critical ones. If both figures are closed the
// set is too, and the first case is enough.
//
// Pairs of figures with a buffer are not sliced: onset.hpp finds when they first hit.
#pragma once

#include <map>

#include "oracle/cgal/exact_motion.hpp"
#include "oracle/cgal/onset.hpp"
#include "oracle/cgal/touches.hpp"
#include "oracle/search/time_search.hpp"

namespace graze::oracle::by_cgal {

/// Points of two figures on one trajectory.
struct SlicePair {
    std::vector<TrajectoryPoint> moving;
    std::vector<TrajectoryPoint> still;
};

inline std::vector<Number> levels_to_test(const SlicedFigure& a, const SlicedFigure& b) {
    std::vector<Number> levels;
    for (const SlicedFigure* sliced : {&a, &b}) {
        std::ranges::copy_if(sliced->critical_levels(), std::back_inserter(levels), [&](const Number& level) {
            return overlap(level.rough(), a.span()) && overlap(level.rough(), b.span());
        });
    }
    std::sort(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end(), std::greater_equal{}), levels.end());
    if (a.figure().closed && b.figure().closed) return levels;
    for (std::size_t i = levels.size(); i > 1; --i)
        levels.emplace_back(between(levels[i - 2], levels[i - 1]));
    return levels;
}

/// Nothing for a motion that goes nowhere.
inline std::optional<Trajectories> trajectories_of(const ExactMotion& motion) {
    if (const auto* swing = std::get_if<ExactSwing>(&motion)) {
        if (swing->turn.q == 0 && !swing->is_full_turn()) return std::nullopt;
        return Trajectories::about(swing->pivot);
    }
    const auto& slide = std::get<Xy>(motion);
    return slide == Xy{} ? std::nullopt : std::optional(Trajectories::along(slide));
}

class MovingShape {
public:
    MovingShape(const Geometry& geometry, const Pose& pose, ExactMotion motion, const CaseSettings& terms)
        : geometry_(geometry),
          pose_(pose),
          terms_(terms),
          motion_(std::move(motion)),
          timeline_(motion_),
          trajectories_(trajectories_of(motion_)),
          start_(convert(geometry, pose, terms)) {}

    MovingShape(const MovingShape&) = delete;
    MovingShape& operator=(const MovingShape&) = delete;

    /// Holds all its places.
    Bounds reach() const {
        return start_.figures.empty() ? Bounds() : timeline_.reach_of(start_.index.bounds());
    }

    SweepTest against(const Shape& still) {
        if (!may_reach(still)) return [](double /*share*/) { return false; };
        const bool at_start = shapes_hit(start_, still);
        if (at_start || !trajectories_) return [at_start](double /*share*/) { return at_start; };
        const bool has_slices = std::ranges::any_of(start_.figures, std::logical_not{}, &Figure::buffer) &&
                                std::ranges::any_of(still.figures, std::logical_not{}, &Figure::buffer);
        return [this, &still, has_slices, onset = onset_against(still, *trajectories_),
                slices = std::optional<std::vector<SlicePair>>()](double share) mutable {
            if (share == 0) return false;
            if (onset && has_hit_by(*onset, moment_at(share))) return true;
            return has_slices && hits_by(end_state_at(share), still, slices);
        };
    }

    /// It must hit both at about those times, and they must stay where they are while it lives.
    std::optional<std::strong_ordering> compare_times(const Shape& one, const SweepResult& one_time,
                                                      const Shape& other, const SweepResult& other_time) {
        if (!trajectories_) return std::strong_ordering::equal;
        const std::optional<FirstHit>& first = first_hit(one, one_time, *trajectories_);
        const std::optional<FirstHit>& second = first_hit(other, other_time, *trajectories_);
        if (!first || !second) return std::nullopt;
        if (first->latest < second->earliest) return std::strong_ordering::less;
        if (second->latest < first->earliest) return std::strong_ordering::greater;
        if (first->earliest < first->latest || second->earliest < second->latest) return std::nullopt;
        return std::strong_ordering::equal;
    }

private:
    /// Where a beginning of the motion ends.
    struct EndState {
        ExactMotion motion;
        Transformation transform;
        Shape shape;
    };

    bool may_reach(const Shape& still) const {
        if (start_.figures.empty() || still.figures.empty()) return false;
        const Bounds& here = start_.index.bounds();
        const Bounds& there = still.index.bounds();
        return CGAL::do_overlap(reach(), there) &&
               (!trajectories_ || overlap(trajectories_->levels_in(here), trajectories_->levels_in(there)));
    }

    /// Those without a buffer.
    const std::vector<SlicedFigure>& sliced_figures(const Trajectories& trajectories) {
        if (!sliced_.empty()) return sliced_;
        for (const Figure& figure : start_.figures) {
            if (!figure.buffer) sliced_.emplace_back(figure, trajectories);
        }
        return sliced_;
    }

    Shape shape_after(const Transformation& transform) const {
        return convert(geometry_, pose_, terms_, transform);
    }

    const EndState& end_state_at(double share) {
        if (const auto known = end_states_.find(share); known != end_states_.end()) return known->second;
        const ExactMotion part = beginning_of(motion_, share);
        const Transformation transform = transformation_of(part);
        return end_states_.emplace(share, EndState{part, transform, shape_after(transform)}).first->second;
    }

    /// The shapes are apart at the start. `slices` is filled when it is first needed.
    bool hits_by(const EndState& end_state, const Shape& still,
                 std::optional<std::vector<SlicePair>>& slices) {
        if (shapes_hit(end_state.shape, still)) return true;
        const Trajectories& trajectories = trajectories_.value();
        if (!slices) slices = slices_with(still, trajectories);
        return std::ranges::any_of(
            *slices, [&](const SlicePair& some) { return pass(some, end_state, trajectories); });
    }

    Moment moment_at(double share) const {
        return timeline_.moment_at(progress_of(beginning_of(motion_, share)));
    }

    /// Of the pairs of figures that have a buffer. The shapes are apart at the start.
    std::optional<TouchTime> onset_against(const Shape& still, const Trajectories& trajectories) const {
        const auto is_buffered = [](const Figure& figure) { return figure.buffer.has_value(); };
        if (std::ranges::none_of(start_.figures, is_buffered) &&
            std::ranges::none_of(still.figures, is_buffered))
            return std::nullopt;
        return OnsetSearch(start_, still, motion_, trajectories).onset([&](const Xy& progress) {
            return any_near_figures(
                shape_after(transformation_at(progress, motion_)), still,
                [](const Figure& a, const Figure& b) { return has_buffer(a, b) && buffers_hit(a, b); });
        });
    }

    const std::optional<FirstHit>& first_hit(const Shape& still, const SweepResult& time,
                                             const Trajectories& trajectories) {
        if (const auto known = first_hits_.find(&still); known != first_hits_.end()) return known->second;
        return first_hits_.emplace(&still, find_first_hit(still, time, trajectories)).first->second;
    }

    /// Open figures can touch without hitting, so `time` says which of their touches to look at.
    std::optional<FirstHit> find_first_hit(const Shape& still, const SweepResult& time,
                                           const Trajectories& trajectories) {
        const Moment from = moment_at(time.earliest);
        if (time.latest == 0) return FirstHit{from, from};

        Touches touches(from, moment_at(time.latest));
        // Whether or not the onset is itself a hit, the first hit is no later.
        if (const std::optional<TouchTime> onset = onset_against(still, trajectories))
            touches.add(onset->moment, true);
        for (const Figure& figure : still.figures) {
            if (figure.buffer) continue;
            const SlicedFigure sliced(figure, trajectories);
            for (const SlicedFigure& moving : sliced_figures(trajectories)) {
                if (!overlap(moving.span(), sliced.span())) continue;
                const bool closed = moving.figure().closed && figure.closed;
                if (!closed && may_be_tangent_at_pivot(moving, sliced, trajectories)) return std::nullopt;
                for_each_touch(moving, sliced, trajectories, timeline_,
                               [&](const Moment& moment) { touches.add(moment, closed); });
            }
        }
        return bisect(touches, time, still);
    }

    /// Goes on from where doubles end, until one touch is left.
    std::optional<FirstHit> bisect(Touches& touches, const SweepResult& time, const Shape& still) {
        constexpr int most_halvings = 64;
        Xy low = progress_of(beginning_of(motion_, time.earliest));
        Xy high = progress_of(beginning_of(motion_, time.latest));
        std::optional<std::vector<SlicePair>> slices;
        std::optional<FirstHit> first = touches.first_hit();
        for (int i = 0; i < most_halvings && first && first->earliest < first->latest; ++i) {
            const Xy middle = (low + high) * 0.5;
            const Transformation transform = transformation_at(middle, motion_);
            const Moment moment = timeline_.moment_at(middle);
            bool has_hit = first->earliest < moment;
            if (has_hit && moment < first->latest) {
                // Of its motion, an end state needs only the way round, and that it is no full turn.
                has_hit =
                    hits_by({beginning_of(motion_, 0.5), transform, shape_after(transform)}, still, slices);
                touches.narrow(moment, has_hit);
                first = touches.first_hit();
            }
            (has_hit ? high : low) = middle;
        }
        return first;
    }

    std::vector<SlicePair> slices_with(const Shape& still, const Trajectories& trajectories) {
        std::vector<SlicePair> all;
        for (const std::size_t number : still.index.near(reach())) {
            const Figure& figure = still.figures[number];
            if (figure.buffer) continue;
            const Interval levels = trajectories.levels_in(figure.bounds);
            std::optional<SlicedFigure> sliced;
            for (const SlicedFigure& moving : sliced_figures(trajectories)) {
                if (!overlap(moving.span(), levels)) continue;
                add_slices(moving, sliced ? *sliced : sliced.emplace(figure, trajectories), trajectories,
                           all);
            }
        }
        return all;
    }

    static void add_slices(const SlicedFigure& moving, const SlicedFigure& still,
                           const Trajectories& trajectories, std::vector<SlicePair>& all) {
        for (const Number& level : levels_to_test(moving, still)) {
            if (trajectories.are_circles() && level.sign() == CGAL::ZERO)
                continue;  // The pivot goes nowhere.
            SlicePair slices{moving.slice(level)};
            if (!slices.moving.empty()) slices.still = still.slice(level);
            if (!slices.still.empty()) all.push_back(std::move(slices));
        }
    }

    /// Whether a moving point goes over a still one. It neither starts nor stops on any.
    static bool pass(const SlicePair& slices, const EndState& end_state, const Trajectories& trajectories) {
        const auto* swing = std::get_if<ExactSwing>(&end_state.motion);
        if (swing != nullptr && swing->is_full_turn()) return true;
        return std::ranges::any_of(slices.moving, [&](const TrajectoryPoint& start) {
            const TrajectoryPoint end = trajectories.on_trajectory(end_state.transform(start.point));
            return std::ranges::any_of(slices.still, [&](const TrajectoryPoint& other) {
                const int in_order = int{is_before(start, other)} + int{is_before(other, end)};
                if (swing == nullptr) return in_order == 2;
                return in_order + int{is_before(end, start)} == (swing->is_clockwise() ? 1 : 2);
            });
        });
    }

    const Geometry& geometry_;
    Pose pose_;
    CaseSettings terms_;
    ExactMotion motion_;
    MotionTimes timeline_;
    std::optional<Trajectories> trajectories_;
    Shape start_;
    std::vector<SlicedFigure> sliced_;
    std::map<double, EndState> end_states_;
    std::map<const Shape*, std::optional<FirstHit>> first_hits_;
};

}  // namespace graze::oracle::by_cgal
