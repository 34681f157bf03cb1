#include "core/src/query/sweep/instant.hpp"

#include <limits>
#include <optional>

#include "core/src/base/compiler.hpp"
#include "core/src/query/sweep/crossing.hpp"

namespace graze::sweep {
namespace {

template <class N>
struct Solution {
    Vec<N> time_vector;
    Vec<N> apart;
};

template <class Converter>
Solution<typename Converter::Number> solve(const SweepQuery& query,
                                           const std::array<Converter, 2>& converters, const Event& event) {
    using N = typename Converter::Number;
    return with_meeting(query, converters, event.features, event.approach.side, [&](const auto& meeting) {
        const Root<N> found = meeting.equation().root_from(event.approach.before);
        Solution<N> solution{found.time_vector, {}};
        if constexpr (requires { meeting.apart(found.time_vector); })
            solution.apart = meeting.apart(found.time_vector);
        return solution;
    });
}

Vec<double> bend_at(Vec<double> time_vector, const RelativeMotion& motion) {
    const double factor = 2 * time_vector.y / squared_length(time_vector);
    return {-time_vector.y * factor, motion.clockwise ? -time_vector.x * factor : time_vector.x * factor};
}

bool needs_apart(const Event& event) { return !event.has_straight() && !event.is_of_points(); }

std::optional<Instant> from_balls(const SweepQuery& query, const Event& event) {
    const RelativeMotion& motion = query.motion;
    const bool is_solved = event.from_balls && !needs_apart(event);
    const auto [time_vector, apart] =
        is_solved ? Solution<Ball>{event.time_vector, {}} : solve(query, ball_converters(query), event);
    const Ball share = share_at(time_vector, motion);
    const double error = share.safe_error();
    const double stretch = std::max(1.0, exact::taxicab(motion.by) * query.shrink);
    if (!(error * stretch < tolerance && share.value > error && share.value + error < 1)) return std::nullopt;

    const Vec<double> way{apart.x.value, apart.y.value};
    if (needs_apart(event) && !(apart.x.error + apart.y.error < tolerance * exact::taxicab(way)))
        return std::nullopt;
    if (motion.swings)
        return Instant{share.value, {}, bend_at({time_vector.x.value, time_vector.y.value}, motion), way};
    // The slide's ball holds its drift, so the test of the share has bounded that too.
    return Instant{share.value, motion.by * share.value, {}, way};
}

template <class N>
Vec<double> direction_of(const Vec<N>& vector) {
    const Vec<ExtendedDouble> estimate{vector.x.estimate(), vector.y.estimate()};
    const int unit = std::max(estimate.x.exponent(), estimate.y.exponent());
    return {estimate.x.in_units_of(unit), estimate.y.in_units_of(unit)};
}

/// Below a slope of 2⁻³⁰ an angle is its tangent, which cannot underflow in an ExtendedDouble.
template <class N>
double precise_time(const Vec<N>& time_vector, const RelativeMotion& motion) {
    const bool is_straight = !motion.swings || motion.end.y * 0x1p30 < motion.end.x;
    const double share = is_straight ? (time_vector.y.estimate() / time_vector.x.estimate() *
                                        (ExtendedDouble(motion.end.x) / ExtendedDouble(motion.end.y)))
                                           .in_units_of()
                                     : angle_of(direction_of(time_vector)) / motion.half_angle();
    return std::clamp(share, std::numeric_limits<double>::denorm_min(), 1.0);
}

bool is_tight(const Vec<Real>& /*exact*/) { return true; }

bool is_tight(const Vec<DoubleDouble>& vector) {
    const double size = std::abs(vector.x.value()) + std::abs(vector.y.value());
    return std::isfinite(size) && vector.x.error() + vector.y.error() <= size * 0x1p-38;
}

/// Nothing unless the numbers give it to 2⁻³⁶ of its own size.
template <class N>
GRAZE_NOINLINE std::optional<Instant> from_numbers(const SweepQuery& query, const Event& event) {
    const RelativeMotion& motion = query.motion;
    const auto [time_vector, apart] = solve(query, PreciseConverter<N>::of(query, event.features), event);
    const Fit before_end = fit(cross(time_vector, Vec<N>{N(motion.end.x), N(motion.end.y)}));
    const Vec<N> by = exact_slide<N>(motion);
    if (before_end == Fit::unsure || fit(time_vector.y) != Fit::inside || !is_tight(time_vector) ||
        !is_tight(Vec<N>{N(), time_vector.y}) || !is_tight(by) || (needs_apart(event) && !is_tight(apart)))
        return std::nullopt;

    Instant instant{before_end == Fit::edge ? 1 : precise_time(time_vector, motion)};
    if (needs_apart(event)) instant.apart = direction_of(apart);
    if (motion.swings) {
        instant.bend = bend_at(direction_of(time_vector), motion);
    } else {
        const ExtendedDouble share = time_vector.y.estimate() / time_vector.x.estimate();
        instant.shift = {(by.x.estimate() * share).in_units_of(), (by.y.estimate() * share).in_units_of()};
    }
    return instant;
}

}  // namespace

Instant instant_of(const SweepQuery& query, const Event& event) {
    std::optional<Instant> instant = from_balls(query, event);
    if (!instant) instant = from_numbers<DoubleDouble>(query, event);
    return instant ? *instant : *from_numbers<Real>(query, event);
}

}  // namespace graze::sweep
