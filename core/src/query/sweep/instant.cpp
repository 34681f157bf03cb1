#include "core/src/query/sweep/instant.hpp"

#include <limits>
#include <optional>

#include "core/src/base/stage_counts.hpp"
#include "core/src/query/sweep/crossing.hpp"

namespace graze::sweep {
namespace {

template <class N>
struct Solution {
    Vec<N> clock;
    Vec<N> apart;
};

template <class Lens>
Solution<typename Lens::Number> solve(const std::array<Lens, 2>& lenses, const Event& event) {
    using N = typename Lens::Number;
    return with_meeting(*event.course, lenses, event.features, event.approach.side, [&](const auto& meeting) {
        const Root<N> found = meeting.equation().root_from(event.approach.before);
        Solution<N> solution{found.clock, {}};
        if constexpr (requires { meeting.apart(found.clock); }) solution.apart = meeting.apart(found.clock);
        return solution;
    });
}

Vec<double> bend_at(Vec<double> clock, const Course& course) {
    const double factor = 2 * clock.y / squared_length(clock);
    return {-clock.y * factor, course.clockwise ? -clock.x * factor : clock.x * factor};
}

bool needs_apart(const Event& event) { return !event.has_straight() && !event.is_of_points(); }

std::optional<Instant> from_balls(const Encounter& encounter, const Event& event) {
    const Course& course = encounter.course;
    const bool is_solved = !event.known_clock && !needs_apart(event);
    const auto [clock, apart] =
        is_solved ? Solution<Ball>{event.clock, {}} : solve(ball_lenses(encounter), event);
    const Ball share = share_at(clock, course);
    const double error = share.safe_error();
    const double stretch = std::max(1.0, exact::taxicab(course.by) * encounter.shrink);
    if (!(error * stretch < tolerance && share.value > error && share.value + error < 1)) return std::nullopt;

    const Vec<double> way{apart.x.value, apart.y.value};
    if (needs_apart(event) && !(apart.x.error + apart.y.error < tolerance * exact::taxicab(way)))
        return std::nullopt;
    if (course.swings) return Instant{share.value, {}, bend_at({clock.x.value, clock.y.value}, course), way};
    if (course.drift * share.value * encounter.shrink > tolerance) return std::nullopt;
    return Instant{share.value, course.by * share.value, {}, way};
}

Vec<double> direction_of(const Vec<Real>& vector) {
    const Vec<Wide> estimate{vector.x.estimate(), vector.y.estimate()};
    const int unit = std::max(estimate.x.exponent(), estimate.y.exponent());
    return {estimate.x.in_units_of(unit), estimate.y.in_units_of(unit)};
}

/// Below a slope of 2⁻³⁰ an angle is its tangent, which cannot underflow in a Wide.
double exact_time(const Vec<Real>& clock, const Course& course) {
    if (sign(cross(clock, Vec<Real>{Real(course.end.x), Real(course.end.y)})) == Sign::zero) return 1;
    const bool is_straight = !course.swings || course.end.y * 0x1p30 < course.end.x;
    const double share =
        is_straight ? (clock.y.estimate() / clock.x.estimate() * (Wide(course.end.x) / Wide(course.end.y)))
                          .in_units_of()
                    : angle_of(direction_of(clock)) / course.half_angle();
    return std::clamp(share, std::numeric_limits<double>::denorm_min(), 1.0);
}

[[gnu::noinline]] Instant from_reals(const Encounter& encounter, const Event& event) {
    ++exact::stage_counts.exact;
    exact::count(&exact::Counts::exact_signs);
    const Course& course = encounter.course;
    const auto [clock, apart] = solve(RealLens::of(encounter, event.features), event);
    const double time = exact_time(clock, course);
    if (course.swings) return {time, {}, bend_at(direction_of(clock), course), direction_of(apart)};
    const Vec<Real> by = exact_slide(course);
    const Wide share = clock.y.estimate() / clock.x.estimate();
    return {time,
            {(by.x.estimate() * share).in_units_of(), (by.y.estimate() * share).in_units_of()},
            {},
            direction_of(apart)};
}

}  // namespace

Instant instant_of(const Encounter& encounter, const Event& event) {
    const std::optional<Instant> rough = from_balls(encounter, event);
    return rough ? *rough : from_reals(encounter, event);
}

}  // namespace graze::sweep
