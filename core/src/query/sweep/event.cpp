#include "core/src/query/sweep/event.hpp"

#include <limits>
#include <tuple>

#include "core/src/base/counts.hpp"
#include "core/src/base/stage_counts.hpp"

namespace graze::sweep {
namespace {

/// The root, and how it fits both the course and the two features.
template <class Meeting, class N>
Root<N> checked_root(const Meeting& meeting, const Quadratic<N>& equation, Sign before,
                     const Course& course) {
    Root<N> found = equation.root_from(before);
    if (found.fit == Fit::outside) return found;
    const Fit in_time = fit(cross(found.clock, Vec<N>{N{course.end.x}, N{course.end.y}}));
    if (in_time != Fit::edge) found.fit = std::min(found.fit, in_time);
    if (found.fit != Fit::outside) found.fit = std::min(found.fit, meeting.fit_at(found.clock));
    return found;
}

Vec<Ball> as_balls(const Vec<Real>& clock) {
    const Vec<Wide> estimate{clock.x.estimate(), clock.y.estimate()};
    const auto ball = [&](Wide coordinate) {
        const double value = coordinate.in_units_of(std::max(estimate.x.exponent(), estimate.y.exponent()));
        return Ball{value, std::abs(value) * 0x1p-40 + Ball::least_error};
    };
    return {ball(estimate.x), ball(estimate.y)};
}

/// The search among two features.
class Finder {
public:
    Finder(const Encounter& encounter, const Features& features, Rules rules, Collector& collector)
        : encounter_(encounter), features_(features), rules_(rules), collector_(collector) {}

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
        with_meeting(encounter_.course, ball_lenses(encounter_), features_, side, [&](const auto& meeting) {
            const Quadratic<Ball> equation = meeting.equation();
            for_each_approach(side, [&](Approach approach) {
                const Root<Ball> found = checked_root(meeting, equation, approach.before, encounter_.course);
                if (found.fit == Fit::inside) hand_over(approach, found.clock);
                if (found.fit == Fit::unsure) find_exactly(approach);
            });
        });
    }

    [[gnu::noinline]] void find_exactly(Approach approach) {
        ++exact::stage_counts.exact;
        exact::count(&exact::Counts::exact_signs);
        const auto solve = [&](const auto& meeting) {
            return checked_root(meeting, meeting.equation(), approach.before, encounter_.course);
        };
        const Root<Real> found = with_meeting(encounter_.course, RealLens::of(encounter_, features_),
                                              features_, approach.side, solve);
        // A point at the end of a piece is an event of two points. A tangency there is one too, unless that
        // end is the pivot and has touched all along.
        const bool at_an_end = found.fit == Fit::edge && !rules_.closed && approach.side != Sign::zero;
        if (found.fit != Fit::inside && !at_an_end) return;
        hand_over(approach, as_balls(found.clock), at_an_end, std::make_shared<const Vec<Real>>(found.clock));
    }

    void hand_over(Approach approach, const Vec<Ball>& clock, bool at_an_end = false,
                   std::shared_ptr<const Vec<Real>> exactly = nullptr) {
        found_ = true;
        collector_.take({&encounter_.course, encounter_.parties, features_, approach, at_an_end, clock,
                         std::move(exactly)});
    }

    const Encounter& encounter_;
    const Features& features_;
    Rules rules_;
    Collector& collector_;
    bool found_ = false;
};

}  // namespace

bool find_events(const Encounter& encounter, const Features& features, Rules rules, Collector& collector) {
    // Where straight pieces first meet, one of them ends.
    if (features[0].is_straight() && features[1].is_straight()) return false;
    return Finder(encounter, features, rules, collector).find();
}

const Vec<Real>& Event::exact_clock() const {
    if (known_clock) return *known_clock;
    Vec<Real> found{Real(1.0), Real()};
    if (!is_start()) {
        ++exact::stage_counts.exact;
        exact::count(&exact::Counts::exact_signs);
        const Encounter both = encounter();
        const auto solve = [&](const auto& meeting) {
            return meeting.equation().root_from(approach.before).clock;
        };
        found = with_meeting(*course, RealLens::of(both, features), features, approach.side, solve);
    }
    known_clock = std::make_shared<const Vec<Real>>(std::move(found));
    return *known_clock;
}

double Event::earliest() const {
    if (is_start()) return 0;
    const Ball share = share_at(clock, *course);
    const double least = share.value - share.safe_error();
    return least > 0 ? least : 0;
}

double Event::latest() const {
    if (is_start()) return 0;
    const Ball share = share_at(clock, *course);
    const double most = share.value + share.safe_error();
    return most < 1 ? most : 1;
}

/// A ball that is off by under a quarter of its length turns a vector by less than twice the first-order
/// term. That term's divisor must be normal: a slide 2²⁵⁶ extents long overflows it, which would leave no
/// error.
Ball share_at(const Vec<Ball>& clock, const Course& course) {
    const auto [p, q] = clock;
    const double sideways = std::abs(p.value) * q.error + std::abs(q.value) * p.error;
    const double size = course.swings ? std::max(std::abs(p.value), std::abs(q.value)) : p.value;
    const double whole = course.swings ? course.half_angle() : 1;
    const double divisor = size * size * whole;
    if (!(4 * (p.error + (course.swings ? q.error : 0)) < size && std::isnormal(divisor)))
        return {0, std::numeric_limits<double>::infinity()};
    const double share = course.swings ? angle_of({p.value, q.value}) / whole : q.value / p.value;
    return {share, 2 * sideways / divisor + std::abs(share) * 0x1p-48 + Ball::least_error};
}

Sign compare_moments(const Event& a, const Event& b) {
    if (a.is_start() || b.is_start())
        return exact::sign(static_cast<int>(b.is_start()) - static_cast<int>(a.is_start()));
    const Fit later = fit(cross(b.clock, a.clock));
    if (later != Fit::unsure) return later == Fit::inside ? Sign::positive : Sign::negative;
    const Vec<Real>& of_a = a.exact_clock();
    return sign(cross(b.exact_clock(), of_a));
}

/// A hit comes before a mere touch, and a piece, which has one normal, before two points.
bool is_preferred(const Event& a, const Event& b) {
    const auto key = [](const Event& event) {
        const auto& [first, second] = event.features;
        return std::tuple(!event.is_hit(), event.is_concentric(), event.at_an_end, event.is_of_points(),
                          event.parties[0].part, event.parties[1].part, first.kind, first.index, second.kind,
                          second.index, event.approach.side, event.approach.before);
    };
    return key(a) < key(b);
}

}  // namespace graze::sweep
