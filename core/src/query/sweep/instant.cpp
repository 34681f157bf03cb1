#include "core/src/query/sweep/instant.hpp"

#include <limits>
#include <optional>

#include "core/src/base/stage_counts.hpp"
#include "core/src/query/sweep/crossing.hpp"

namespace graze::sweep {
namespace {

template <class N>
struct Solution {
    Vec<N> time_vector;
    Vec<N> apart;
};

template <class Converter>
Solution<typename Converter::Number> solve(const std::array<Converter, 2>& converters, const Event& event) {
    using N = typename Converter::Number;
    return with_meeting(*event.motion, converters, event.features, event.approach.side,
                        [&](const auto& meeting) {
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
    const bool is_solved = !event.known_time_vector && !needs_apart(event);
    const auto [time_vector, apart] =
        is_solved ? Solution<Ball>{event.time_vector, {}} : solve(ball_converters(query), event);
    const Ball share = share_at(time_vector, motion);
    const double error = share.safe_error();
    const double stretch = std::max(1.0, exact::taxicab(motion.by) * query.shrink);
    if (!(error * stretch < tolerance && share.value > error && share.value + error < 1)) return std::nullopt;

    const Vec<double> way{apart.x.value, apart.y.value};
    if (needs_apart(event) && !(apart.x.error + apart.y.error < tolerance * exact::taxicab(way)))
        return std::nullopt;
    if (motion.swings)
        return Instant{share.value, {}, bend_at({time_vector.x.value, time_vector.y.value}, motion), way};
    if (motion.drift * share.value * query.shrink > tolerance) return std::nullopt;
    return Instant{share.value, motion.by * share.value, {}, way};
}

Vec<double> direction_of(const Vec<Real>& vector) {
    const Vec<Wide> estimate{vector.x.estimate(), vector.y.estimate()};
    const int unit = std::max(estimate.x.exponent(), estimate.y.exponent());
    return {estimate.x.in_units_of(unit), estimate.y.in_units_of(unit)};
}

/// Below a slope of 2⁻³⁰ an angle is its tangent, which cannot underflow in a Wide.
double exact_time(const Vec<Real>& time_vector, const RelativeMotion& motion) {
    if (sign(cross(time_vector, Vec<Real>{Real(motion.end.x), Real(motion.end.y)})) == Sign::zero) return 1;
    const bool is_straight = !motion.swings || motion.end.y * 0x1p30 < motion.end.x;
    const double share = is_straight ? (time_vector.y.estimate() / time_vector.x.estimate() *
                                        (Wide(motion.end.x) / Wide(motion.end.y)))
                                           .in_units_of()
                                     : angle_of(direction_of(time_vector)) / motion.half_angle();
    return std::clamp(share, std::numeric_limits<double>::denorm_min(), 1.0);
}

[[gnu::noinline]] Instant from_reals(const SweepQuery& query, const Event& event) {
    ++exact::stage_counts.exact;
    exact::count(&exact::Counts::exact_signs);
    const RelativeMotion& motion = query.motion;
    const auto [time_vector, apart] = solve(RealConverter::of(query, event.features), event);
    const double time = exact_time(time_vector, motion);
    if (motion.swings) return {time, {}, bend_at(direction_of(time_vector), motion), direction_of(apart)};
    const Vec<Real> by = exact_slide(motion);
    const Wide share = time_vector.y.estimate() / time_vector.x.estimate();
    return {time,
            {(by.x.estimate() * share).in_units_of(), (by.y.estimate() * share).in_units_of()},
            {},
            direction_of(apart)};
}

}  // namespace

Instant instant_of(const SweepQuery& query, const Event& event) {
    const std::optional<Instant> approx = from_balls(query, event);
    return approx ? *approx : from_reals(query, event);
}

}  // namespace graze::sweep
