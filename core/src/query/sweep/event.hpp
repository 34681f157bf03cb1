// Two parts can begin or cease to hit only when a point of one meets a feature of the other, or two pieces
// are tangent. Such an event is kept as its construction, so that it can be worked out again with more
// precision.
#pragma once

#include <memory>

#include "core/src/base/recycling.hpp"
#include "core/src/query/sweep/meeting.hpp"

namespace graze::sweep {

struct Event {
    /// The start of a motion, which no two features stand for.
    static Event start() { return {.time_vector = {{1}, {}}}; }
    bool is_start() const { return approach.before == Sign::zero; }

    /// Whether the point of contact belongs to both parts.
    bool is_hit() const { return !at_an_end && is_kept(0) && is_kept(1); }
    bool is_kept(unsigned side) const { return features[side].kept && !operands[side].keeps_nothing(); }

    /// Two rims of one radius are tangent inside each other only when their circles are one. That gives no
    /// normal, and is never preferred: a far end of one rim, or a sector's centre, is met at the same moment.
    bool is_concentric() const {
        return outwards_of(features, approach.side) == Sign::zero && !has_straight();
    }

    /// With an offset, two points meet as circles do.
    bool is_of_points() const {
        return !is_start() && features[0].is_point() && features[1].is_point() && approach.side == Sign::zero;
    }
    bool has_straight() const { return features[0].is_straight() || features[1].is_straight(); }

    SweepQuery query() const { return {*motion, operands[0], operands[1]}; }

    /// Worked out on first use.
    const Vec<Real>& exact_time_vector() const;

    // At most and at least its share of the motion.
    double earliest() const;
    double latest() const;

    const RelativeMotion* motion = nullptr;
    std::array<PartOperand, 2> operands;
    std::array<Feature, 2> features;
    Approach approach;
    bool at_an_end = false;   ///< Whether pieces are tangent where one of them ends.
    bool grazes = false;      ///< Whether they touch without crossing.
    bool from_balls = false;  ///< Whether balls were sure of it, and gave its time vector.
    Vec<Ball> time_vector;
    mutable std::shared_ptr<const Vec<Real>> known_time_vector;
};

/// In DoubleDouble or Real, for any event but the start.
template <class N>
Vec<N> time_vector_of(const Event& event);

/// The share of the motion that has passed at a moment of it.
Ball share_at(const Vec<Ball>& time_vector, const RelativeMotion& motion);

/// Negative if `a` comes first, zero if they are at the very same moment. Both are of one motion.
Sign compare_moments(const Event& a, const Event& b);

/// Among events of two shapes at one moment, the order of preference. It depends on nothing but their
/// constructions, so every stage and every way through the trees ends with the same one.
bool is_preferred(const Event& a, const Event& b);

/// What a search does with the events that it finds.
class Collector {
public:
    virtual void take(Event&& event) = 0;

    /// Events after this share of the motion need not be found. Below zero, the search is over.
    double cutoff = 1;

    /// Nor need those before this share.
    double since = 0;

    /// Whether it only asks if there is a hit, so that any event may stand for one.
    bool takes_any = false;

protected:
    ~Collector() = default;
};

struct EventOptions {
    bool fast_stage = true;    ///< Without it, nothing is culled and every number is exact.
    bool closed = true;        ///< Then only events that can be the first matter.
    Sign before = Sign::zero;  ///< The side that the first must come from, if that is known.
    bool glances = true;       ///< Without it, features that only glance have none: see exact_laterals.hpp.
};

/// Hands over the events of two features, one of each side, and tells whether there were any.
bool find_events(const SweepQuery& query, const std::array<Feature, 2>& features, EventOptions options,
                 Collector& collector);

}  // namespace graze::sweep
