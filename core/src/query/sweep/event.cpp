#include "core/src/query/sweep/event.hpp"

#include <limits>
#include <tuple>

#include "core/src/base/compiler.hpp"
#include "core/src/base/counts.hpp"
#include "core/src/base/stage_counts.hpp"
#include "core/src/query/sweep/parallel_events.hpp"

namespace graze::sweep {
namespace {

/// The root, and how it fits the motion and, unless that is known, the two features.
template <class Meeting, class N>
Root<N> checked_root(const Meeting& meeting, const Quadratic<N>& equation, Sign before,
                     const RelativeMotion& motion, bool fits_features) {
    Root<N> found = equation.root_from(before);
    if (found.fit == Fit::outside) return found;
    const Fit in_time = fit(cross(found.time_vector, Vec<N>{N{motion.end.x}, N{motion.end.y}}));
    if (in_time != Fit::edge) found.fit = std::min(found.fit, in_time);
    if (found.fit != Fit::outside && !fits_features)
        found.fit = std::min(found.fit, meeting.fit_at(found.time_vector));
    return found;
}

template <class N>
Vec<Ball> as_balls(const Vec<N>& time_vector) {
    const int unit = std::max(time_vector.x.estimate().exponent(), time_vector.y.estimate().exponent());
    return {ball_of(time_vector.x, unit), ball_of(time_vector.y, unit)};
}

/// Whether two events have one equation, as those of repeated members and of shared corners do.
bool is_repeat(const Event& a, const Event& b) {
    const auto is_same = [&](unsigned side) {
        const auto terms = [&](const Event& event) {
            const Feature& feature = event.features[side];
            const PartOperand& operand = event.operands[side];
            return std::tuple(feature.kind, feature.a, feature.b, operand.pose, operand.part->transform.get(),
                              operand.part->offset.get(), feature.arc ? feature.arc->source : Arc{},
                              feature.arc ? feature.index : 0);
        };
        return terms(a) == terms(b);
    };
    return a.motion == b.motion && a.approach.side == b.approach.side &&
           a.approach.before == b.approach.before && is_same(0) && is_same(1);
}

/// Inside if `a` is later. Two events at one floor have the same P, which spares products too long to hold.
GRAZE_NOINLINE Fit precise_order(const Event& a, const Event& b) {
    if (is_repeat(a, b)) return Fit::edge;
    if (!a.known_time_vector || !b.known_time_vector) {
        if (const Fit later = order_if_parallel(a, b); later != Fit::unsure) return later;
        const auto first = time_vector_of<DoubleDouble>(a);
        const auto second = time_vector_of<DoubleDouble>(b);
        const bool same_rate = (first.x - second.x).is(0) && fit(first.x) == Fit::inside;
        const Fit later = fit(same_rate ? first.y - second.y : cross(second, first));
        if (later != Fit::unsure && fit(first.y) == Fit::inside && fit(second.y) == Fit::inside) return later;
    }
    const Vec<Real>& of_a = a.exact_time_vector();
    return fit(cross(b.exact_time_vector(), of_a));
}

GRAZE_NOINLINE Fit precise_lateral(const SweepQuery& query, Point of_a, Point of_b) {
    ++exact::stage_counts.bounded;
    exact::count(&exact::Counts::bounded_signs);
    const auto& [a, b] = query.common_transforms<DoubleDouble>();
    const Vec<DoubleDouble> apart = (turned(vec<DoubleDouble>(of_a), a.rotor) + a.shift) -
                                    (turned(vec<DoubleDouble>(of_b), b.rotor) + b.shift);
    return fit(cross(exact_slide<DoubleDouble>(query.motion), apart));
}

/// Inside if a point of the first part slides by on the left of a point of the second. Their difference is
/// off by 65u of the extent.
Fit lateral_fit(const SweepQuery& query, Point of_a, Point of_b) {
    const RelativeMotion& motion = query.motion;
    const Vec<double> apart =
        query.approx[0].carry(vec<double>(of_a)) - query.approx[1].carry(vec<double>(of_b));
    const double error =
        (exact::taxicab(motion.by) * 0x1p-46 + 2 * motion.drift + Ball::least_error) * query.extent;
    const Fit found = fit(Ball{cross(motion.by, apart), error + Ball::least_error});
    return found != Fit::unsure ? found : precise_lateral(query, of_a, of_b);
}

/// The search among two features.
class FeaturePairSearch {
public:
    FeaturePairSearch(const SweepQuery& query, const Features& features, EventOptions options,
                      Collector& collector)
        : query_(query), features_(features), options_(options), collector_(collector) {}

    bool find() {
        if (!query_.is_buffered() && (features_[0].is_point() || features_[1].is_point())) {
            if (!options_.fast_stage || query_.motion.swings || !settles_by_laterals()) find_on(Sign::zero);
        } else {
            find_on(Sign::positive);
            if (has_second_side()) find_on(Sign::negative);
        }
        return found_;
    }

private:
    /// In a slide, a corner meets an edge only if it passes between its ends, and a corner only if it is in
    /// line with it. On a grid these are the ties, and they cost far less than an event.
    bool settles_by_laterals() {
        const auto& [a, b] = features_;
        const auto is_plain = [](const Feature& feature) {
            return feature.kind == Feature::Kind::corner || feature.kind == Feature::Kind::edge;
        };
        if (!is_plain(a) || !is_plain(b)) return false;
        exact::count(&exact::Counts::pieces);
        const Fit first = lateral_fit(query_, a.a, b.a);
        if (first == Fit::unsure) return false;
        if (a.is_point() && b.is_point()) return first != Fit::edge || settles_in_line();
        const Fit second = first == Fit::edge ? first : lateral_fit(query_, a.b, b.b);
        if (second == Fit::edge || second == first) return true;
        fits_features_ = second != Fit::unsure;
        return false;
    }

    bool settles_in_line() {
        const auto [a, b] = ball_converters(query_);
        const Vec<Ball> by = a.slide(query_.motion);
        const Vec<Ball> time_vector{squared_length(by),
                                    dot(by, b.input_point(features_[1].a) - a.input_point(features_[0].a))};
        const Fit in_time = std::min(fit(time_vector.y), fit(time_vector.x - time_vector.y));
        if (in_time == Fit::inside)
            hand_over({.approach = {Sign::zero, Sign::positive}, .grazes = true, .time_vector = time_vector});
        return in_time != Fit::unsure;
    }

    /// With the offset added, a circle must still be smaller than the one that it is to touch inside. If it
    /// is just as large, it touches with an end.
    bool has_second_side() const {
        if (!query_.is_buffered() || features_[0].is_straight() || features_[1].is_straight()) return true;
        const double inner = std::min(features_[0].radius(), features_[1].radius());
        const double outer = std::max(features_[0].radius(), features_[1].radius());
        if (inner == outer) return false;
        const double room = outer - inner - query_.offset();
        if (std::abs(room) > outer * 0x1p-48 + Ball::least_error) return room > 0;
        const PreciseConverter<Real> convert = PreciseConverter<Real>::of(query_, {})[0];
        return sign(convert.length(outer) - convert.length(inner) - convert.offset(query_)) == Sign::positive;
    }

    /// Pieces that become tangent from the other way have crossed just before.
    bool matters(Approach approach) const {
        if (options_.before != Sign::zero && approach.before != options_.before) return false;
        return !options_.closed || approach.side == Sign::zero || approach.before == approach.side;
    }

    /// The signs that f may have had just before. Zero marks a place that is settled.
    using Befores = std::array<Sign, 2>;

    void find_on(Sign side) {
        Befores left{Sign::positive, Sign::negative};
        for (Sign& before : left) before = matters({side, before}) ? before : Sign::zero;
        const auto is_left = [&] { return left[0] != Sign::zero || left[1] != Sign::zero; };
        if (!is_left()) return;
        exact::count(&exact::Counts::pieces);
        if (options_.fast_stage) {
            find_with(ball_converters(query_), side, left);
            if (is_left()) find_precisely<DoubleDouble>(side, left);
        }
        if (is_left()) find_precisely<Real>(side, left);
    }

    template <class N>
    GRAZE_NOINLINE void find_precisely(Sign side, Befores& left) {
        find_with(PreciseConverter<N>::of(query_, features_), side, left);
    }

    template <class Converter>
    void find_with(const std::array<Converter, 2>& converters, Sign side, Befores& left) {
        with_meeting(query_, converters, features_, side, [&](const auto& meeting) {
            const auto equation = meeting.equation();
            for (Sign& before : left) {
                if (before != Sign::zero &&
                    settles(checked_root(meeting, equation, before, query_.motion, fits_features_),
                            {side, before}))
                    before = Sign::zero;
            }
        });
    }

    /// False if the numbers cannot tell.
    bool settles(const Root<Ball>& found, Approach approach) {
        if (found.fit == Fit::inside)
            hand_over({.approach = approach, .from_balls = true, .time_vector = found.time_vector});
        return found.fit != Fit::unsure;
    }

    template <class N>
    bool settles(const Root<N>& found, Approach approach) {
        // A point at the end of a piece is an event of two points. A tangency there is one too, unless that
        // end is the pivot and has touched all along.
        const bool at_an_end = found.fit == Fit::edge && !options_.closed && approach.side != Sign::zero;
        if (found.fit != Fit::inside && !at_an_end) return found.fit != Fit::unsure;
        Event event{.approach = approach,
                    .at_an_end = at_an_end,
                    .grazes = found.is_double,
                    .time_vector = as_balls(found.time_vector)};
        if constexpr (std::is_same_v<N, Real>) event.known_time_vector = make_recycled(found.time_vector);
        hand_over(std::move(event));
        return true;
    }

    void hand_over(Event&& event) {
        found_ = true;
        event.motion = &query_.motion;
        event.operands = query_.operands;
        event.features = features_;
        collector_.take(std::move(event));
    }

    const SweepQuery& query_;
    const Features& features_;
    EventOptions options_;
    Collector& collector_;
    bool fits_features_ = false;
    bool found_ = false;
};

}  // namespace

bool find_events(const SweepQuery& query, const Features& features, EventOptions options,
                 Collector& collector) {
    // Where straight pieces first meet, one of them ends.
    if (features[0].is_straight() && features[1].is_straight()) return false;
    return FeaturePairSearch(query, features, options, collector).find();
}

template <class N>
Vec<N> time_vector_of(const Event& event) {
    const SweepQuery query = event.query();
    const auto solve = [&](const auto& meeting) {
        return meeting.equation().root_from(event.approach.before).time_vector;
    };
    return with_meeting(query, PreciseConverter<N>::of(query, event.features), event.features,
                        event.approach.side, solve);
}

template Vec<DoubleDouble> time_vector_of(const Event& event);
template Vec<Real> time_vector_of(const Event& event);

const Vec<Real>& Event::exact_time_vector() const {
    if (!known_time_vector) {
        known_time_vector =
            make_recycled(is_start() ? Vec<Real>{Real(1.0), Real()} : time_vector_of<Real>(*this));
    }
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
    Fit later = fit(cross(b.time_vector, a.time_vector));
    if (later == Fit::unsure) later = precise_order(a, b);
    if (later == Fit::edge) return Sign::zero;
    return later == Fit::inside ? Sign::positive : Sign::negative;
}

/// A hit comes before a mere touch, a piece, which has one normal, before two points, and a normal that
/// opposes the motion before one that is square to it.
bool is_preferred(const Event& a, const Event& b) {
    const auto key = [](const Event& event) {
        const auto& [first, second] = event.features;
        return std::tuple(!event.is_hit(), event.is_concentric(), event.at_an_end, event.is_of_points(),
                          event.grazes, event.operands[0].part, event.operands[1].part, first.kind,
                          first.index, second.kind, second.index, event.approach.side, event.approach.before);
    };
    return key(a) < key(b);
}

}  // namespace graze::sweep
