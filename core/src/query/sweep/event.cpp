#include "core/src/query/sweep/event.hpp"

#include <limits>
#include <tuple>

#include "core/src/base/counts.hpp"
#include "core/src/base/stage_counts.hpp"

namespace graze::sweep {
namespace {

/// The root, and how it fits both the motion and the two features.
template <class Meeting, class N>
Root<N> checked_root(const Meeting& meeting, const Quadratic<N>& equation, Sign before,
                     const RelativeMotion& motion) {
    Root<N> found = equation.root_from(before);
    if (found.fit == Fit::outside) return found;
    const Fit in_time = fit(cross(found.time_vector, Vec<N>{N{motion.end.x}, N{motion.end.y}}));
    if (in_time != Fit::edge) found.fit = std::min(found.fit, in_time);
    if (found.fit != Fit::outside) found.fit = std::min(found.fit, meeting.fit_at(found.time_vector));
    return found;
}

Vec<Ball> as_balls(const Vec<Real>& time_vector) {
    const Vec<Wide> estimate{time_vector.x.estimate(), time_vector.y.estimate()};
    const auto ball = [&](Wide coordinate) {
        const double value = coordinate.in_units_of(std::max(estimate.x.exponent(), estimate.y.exponent()));
        return Ball{value, std::abs(value) * 0x1p-40 + Ball::least_error};
    };
    return {ball(estimate.x), ball(estimate.y)};
}

/// The search among two features.
class FeaturePairSearch {
public:
    FeaturePairSearch(const SweepQuery& query, const Features& features, Rules rules, Collector& collector)
        : query_(query), features_(features), rules_(rules), collector_(collector) {}

    bool find() {
        if (features_[0].is_point() || features_[1].is_point()) {
            find_on(Sign::zero);
        } else {
            find_on(Sign::positive);
            find_on(Sign::negative);
        }
        return found_;
    }

private:
    /// Pieces that become tangent from the other way have crossed just before.
    bool matters(Approach approach) const {
        if (rules_.before != Sign::zero) return approach.before == rules_.before;
        return !rules_.closed || approach.side == Sign::zero || approach.before == approach.side;
    }

    template <class Test>
    void for_each_approach(Sign side, const Test& test) const {
        for (const Sign before : {Sign::positive, Sign::negative}) {
            if (matters({side, before})) test(Approach{side, before});
        }
    }

    void find_on(Sign side) {
        exact::count(&exact::Counts::pieces);
        if (!rules_.fast_stage) return for_each_approach(side, [&](Approach each) { find_exactly(each); });
        with_meeting(query_.motion, ball_converters(query_), features_, side, [&](const auto& meeting) {
            const Quadratic<Ball> equation = meeting.equation();
            for_each_approach(side, [&](Approach approach) {
                const Root<Ball> found = checked_root(meeting, equation, approach.before, query_.motion);
                if (found.fit == Fit::inside) hand_over(approach, found.time_vector);
                if (found.fit == Fit::unsure) find_exactly(approach);
            });
        });
    }

    [[gnu::noinline]] void find_exactly(Approach approach) {
        ++exact::stage_counts.exact;
        exact::count(&exact::Counts::exact_signs);
        const auto solve = [&](const auto& meeting) {
            return checked_root(meeting, meeting.equation(), approach.before, query_.motion);
        };
        const Root<Real> found = with_meeting(query_.motion, RealConverter::of(query_, features_), features_,
                                              approach.side, solve);
        // A point at the end of a piece is an event of two points. A tangency there is one too, unless that
        // end is the pivot and has touched all along.
        const bool at_an_end = found.fit == Fit::edge && !rules_.closed && approach.side != Sign::zero;
        if (found.fit != Fit::inside && !at_an_end) return;
        hand_over(approach, as_balls(found.time_vector), at_an_end,
                  std::make_shared<const Vec<Real>>(found.time_vector));
    }

    void hand_over(Approach approach, const Vec<Ball>& time_vector, bool at_an_end = false,
                   std::shared_ptr<const Vec<Real>> exactly = nullptr) {
        found_ = true;
        collector_.take({&query_.motion, query_.operands, features_, approach, at_an_end, time_vector,
                         std::move(exactly)});
    }

    const SweepQuery& query_;
    const Features& features_;
    Rules rules_;
    Collector& collector_;
    bool found_ = false;
};

}  // namespace

bool find_events(const SweepQuery& query, const Features& features, Rules rules, Collector& collector) {
    // Where straight pieces first meet, one of them ends.
    if (features[0].is_straight() && features[1].is_straight()) return false;
    return FeaturePairSearch(query, features, rules, collector).find();
}

const Vec<Real>& Event::exact_time_vector() const {
    if (known_time_vector) return *known_time_vector;
    Vec<Real> found{Real(1.0), Real()};
    if (!is_start()) {
        ++exact::stage_counts.exact;
        exact::count(&exact::Counts::exact_signs);
        const SweepQuery both = query();
        const auto solve = [&](const auto& meeting) {
            return meeting.equation().root_from(approach.before).time_vector;
        };
        found = with_meeting(*motion, RealConverter::of(both, features), features, approach.side, solve);
    }
    known_time_vector = std::make_shared<const Vec<Real>>(std::move(found));
    return *known_time_vector;
}

double Event::earliest() const {
    if (is_start()) return 0;
    const Ball share = share_at(time_vector, *motion);
    const double least = share.value - share.safe_error();
    return least > 0 ? least : 0;
}

double Event::latest() const {
    if (is_start()) return 0;
    const Ball share = share_at(time_vector, *motion);
    const double most = share.value + share.safe_error();
    return most < 1 ? most : 1;
}

/// A ball that is off by under a quarter of its length turns a vector by less than twice the first-order
/// term. That term's divisor must be normal: a slide 2²⁵⁶ extents long overflows it, which would leave no
/// error.
Ball share_at(const Vec<Ball>& time_vector, const RelativeMotion& motion) {
    const auto [p, q] = time_vector;
    const double sideways = std::abs(p.value) * q.error + std::abs(q.value) * p.error;
    const double size = motion.swings ? std::max(std::abs(p.value), std::abs(q.value)) : p.value;
    const double whole = motion.swings ? motion.half_angle() : 1;
    const double divisor = size * size * whole;
    if (!(4 * (p.error + (motion.swings ? q.error : 0)) < size && std::isnormal(divisor)))
        return {0, std::numeric_limits<double>::infinity()};
    const double share = motion.swings ? angle_of({p.value, q.value}) / whole : q.value / p.value;
    return {share, 2 * sideways / divisor + std::abs(share) * 0x1p-48 + Ball::least_error};
}

Sign compare_moments(const Event& a, const Event& b) {
    if (a.is_start() || b.is_start())
        return exact::sign(static_cast<int>(b.is_start()) - static_cast<int>(a.is_start()));
    const Fit later = fit(cross(b.time_vector, a.time_vector));
    if (later != Fit::unsure) return later == Fit::inside ? Sign::positive : Sign::negative;
    const Vec<Real>& of_a = a.exact_time_vector();
    return sign(cross(b.exact_time_vector(), of_a));
}

/// A hit comes before a mere touch, and a piece, which has one normal, before two points.
bool is_preferred(const Event& a, const Event& b) {
    const auto key = [](const Event& event) {
        const auto& [first, second] = event.features;
        return std::tuple(!event.is_hit(), event.is_concentric(), event.at_an_end, event.is_of_points(),
                          event.operands[0].part, event.operands[1].part, first.kind, first.index,
                          second.kind, second.index, event.approach.side, event.approach.before);
    };
    return key(a) < key(b);
}

}  // namespace graze::sweep
