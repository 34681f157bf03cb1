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
#pragma once

#include <map>

#include "oracle/cgal/exact_motion.hpp"
#include "oracle/cgal/hit.hpp"
#include "oracle/cgal/touches.hpp"
#include "oracle/search/time_search.hpp"

namespace graze::oracle::by_cgal {

/// Points of two figures on one trajectory.
struct SlicePair {
    std::vector<TrajectoryPoint> moving;
    std::vector<TrajectoryPoint> still;
};

inline std::vector<Root> levels_to_test(const SlicedFigure& a, const SlicedFigure& b) {
    std::vector<Root> levels;
    for (const SlicedFigure* sliced : {&a, &b}) {
        std::ranges::copy_if(sliced->critical_levels(), std::back_inserter(levels), [&](const Root& level) {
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

/// Nothing for a motion that goes nowhere.
inline std::optional<Trajectories> trajectories_of(const ExactMotion& motion) {
    if (const auto* swing = std::get_if<Swing>(&motion)) {
        if (swing->turn.q == 0 && !swing->is_full_turn()) return std::nullopt;
        return Trajectories(RationalPoint(swing->about.x, swing->about.y));
    }
    const auto& slide = std::get<Vector>(motion);
    return slide == CGAL::NULL_VECTOR ? std::nullopt : std::optional(Trajectories(slide));
}

inline NestedPoint carried(const NestedPoint& cut, const Transformation& transform) {
    const auto row = [&](int i) {
        return cut.x * transform.m(i, 0) + cut.y * transform.m(i, 1) + transform.m(i, 2);
    };
    return {row(0), row(1), transform.transform(cut.step), cut.square};
}

class MovingShape {
public:
    MovingShape(const Geometry& geometry, const Pose& pose, ExactMotion motion)
        : geometry_(geometry),
          pose_(pose),
          motion_(std::move(motion)),
          trajectories_(trajectories_of(motion_)),
          start_(convert(geometry, pose)) {
        if (!trajectories_) return;
        for (const Figure& figure : start_.figures) sliced_.emplace_back(figure, *trajectories_);
    }

    MovingShape(const MovingShape&) = delete;
    MovingShape& operator=(const MovingShape&) = delete;

    SweepTest against(const Shape& still) {
        return [this, &still, at_start = shapes_hit(start_, still),
                slices = std::optional<std::vector<SlicePair>>()](double share) mutable {
            if (at_start || share == 0 || !trajectories_) return at_start;
            return hits_by(end_state_at(share), still, slices);
        };
    }

    /// It must hit both, and they must stay where they are while it lives.
    std::optional<std::strong_ordering> compare_times(const Shape& one, const Shape& other) {
        if (!trajectories_) return std::strong_ordering::equal;
        const std::optional<FirstHit>& first = first_hit(one, *trajectories_);
        const std::optional<FirstHit>& second = first_hit(other, *trajectories_);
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

    const EndState& end_state_at(double share) {
        if (const auto known = end_states_.find(share); known != end_states_.end()) return known->second;
        const ExactMotion part = beginning_of(motion_, share);
        const Transformation transform = transformation_of(part);
        return end_states_.emplace(share, EndState{part, transform, convert(geometry_, pose_, transform)})
            .first->second;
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

    Moment moment_after(const Transformation& transform, const Trajectories& trajectories) const {
        const auto* swing = std::get_if<Swing>(&motion_);
        const RationalPoint start = swing != nullptr
                                        ? RationalPoint(swing->about.x, swing->about.y) + Vector(1, 0)
                                        : RationalPoint(0, 0);
        return moment_of(trajectories.on_trajectory(nested_point(start)),
                         trajectories.on_trajectory(nested_point(transform.transform(start))),
                         Root(Number(1)), motion_);
    }

    /// Nothing for the end of a full turn.
    std::optional<Moment> moment_at(double share, const Trajectories& trajectories) const {
        const ExactMotion part = beginning_of(motion_, share);
        const auto* swing = std::get_if<Swing>(&part);
        if (swing != nullptr && swing->is_full_turn()) return std::nullopt;
        return moment_after(transformation_of(part), trajectories);
    }

    const std::optional<FirstHit>& first_hit(const Shape& still, const Trajectories& trajectories) {
        if (const auto known = first_hits_.find(&still); known != first_hits_.end()) return known->second;
        return first_hits_.emplace(&still, find_first_hit(still, trajectories)).first->second;
    }

    /// Open figures can touch without hitting, so bisection says which of their touches to look at.
    std::optional<FirstHit> find_first_hit(const Shape& still, const Trajectories& trajectories) {
        const auto is_closed = [](const Shape& shape) {
            return std::ranges::all_of(shape.figures, &Figure::closed);
        };
        const SweepResult time =
            is_closed(start_) && is_closed(still) ? SweepResult{true} : timed(against(still), std::nullopt);
        const Moment from = moment_at(time.earliest, trajectories).value();
        if (shapes_hit(start_, still)) return FirstHit{from, from};

        Touches touches(from, moment_at(time.latest, trajectories));
        for (const Figure& figure : still.figures) {
            const SlicedFigure sliced(figure, trajectories);
            for (const SlicedFigure& moving : sliced_) {
                if (!overlap(moving.span(), sliced.span())) continue;
                const bool closed = moving.figure().closed && figure.closed;
                if (!closed && may_be_tangent_at_pivot(moving, sliced, trajectories)) return std::nullopt;
                for_each_touch(moving, sliced, trajectories, motion_,
                               [&](const Moment& moment) { touches.add(moment, closed); });
            }
        }
        return bisect(touches, time, still, trajectories);
    }

    /// Goes on from where doubles end, until one touch is left.
    std::optional<FirstHit> bisect(Touches& touches, const SweepResult& time, const Shape& still,
                                   const Trajectories& trajectories) {
        constexpr int most_halvings = 64;
        Vector low = progress_of(beginning_of(motion_, time.earliest));
        Vector high = progress_of(beginning_of(motion_, time.latest));
        std::optional<std::vector<SlicePair>> slices;
        std::optional<FirstHit> first = touches.first_hit();
        for (int i = 0; i < most_halvings && first && first->earliest < first->latest; ++i) {
            const Vector middle = (low + high) / 2;
            const Transformation transform = transformation_at(middle, motion_);
            const Moment moment = moment_after(transform, trajectories);
            bool has_hit = first->earliest < moment;
            if (has_hit && moment < first->latest) {
                // Of its motion, an end state needs only the way round, and that it is no full turn.
                has_hit =
                    hits_by({beginning_of(motion_, 0.5), transform, convert(geometry_, pose_, transform)},
                            still, slices);
                touches.narrow(moment, has_hit);
                first = touches.first_hit();
            }
            (has_hit ? high : low) = middle;
        }
        return first;
    }

    std::vector<SlicePair> slices_with(const Shape& still, const Trajectories& trajectories) {
        const Bounds slid = trajectories.are_circles()
                                ? still.index.bounds()
                                : start_.index.bounds() + end_state_at(1).shape.index.bounds();
        std::vector<SlicePair> all;
        for (const std::size_t number : still.index.near(slid)) {
            const Figure& figure = still.figures[number];
            const Interval levels = trajectories.levels_in(figure.bounds);
            std::optional<SlicedFigure> sliced;
            for (const SlicedFigure& moving : sliced_) {
                if (!overlap(moving.span(), levels)) continue;
                add_slices(moving, sliced ? *sliced : sliced.emplace(figure, trajectories), trajectories,
                           all);
            }
        }
        return all;
    }

    static void add_slices(const SlicedFigure& moving, const SlicedFigure& still,
                           const Trajectories& trajectories, std::vector<SlicePair>& all) {
        for (const Root& level : levels_to_test(moving, still)) {
            if (trajectories.are_circles() && level.sign() == CGAL::ZERO)
                continue;  // The pivot goes nowhere.
            SlicePair slices{moving.slice(level)};
            if (!slices.moving.empty()) slices.still = still.slice(level);
            if (!slices.still.empty()) all.push_back(std::move(slices));
        }
    }

    /// Whether a moving point goes over a still one. It neither starts nor stops on any.
    static bool pass(const SlicePair& slices, const EndState& end_state, const Trajectories& trajectories) {
        const auto* swing = std::get_if<Swing>(&end_state.motion);
        if (swing != nullptr && swing->is_full_turn()) return true;
        return std::ranges::any_of(slices.moving, [&](const TrajectoryPoint& start) {
            const TrajectoryPoint end = trajectories.on_trajectory(carried(start.point, end_state.transform));
            return std::ranges::any_of(slices.still, [&](const TrajectoryPoint& other) {
                const int in_order = int{is_before(start, other)} + int{is_before(other, end)};
                if (swing == nullptr) return in_order == 2;
                return in_order + int{is_before(end, start)} == (swing->is_clockwise() ? 1 : 2);
            });
        });
    }

    const Geometry& geometry_;
    Pose pose_;
    ExactMotion motion_;
    std::optional<Trajectories> trajectories_;
    Shape start_;
    std::vector<SlicedFigure> sliced_;
    std::map<double, EndState> end_states_;
    std::map<const Shape*, std::optional<FirstHit>> first_hits_;
};

}  // namespace graze::oracle::by_cgal
