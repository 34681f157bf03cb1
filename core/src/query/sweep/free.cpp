#include <limits>

#include "core/src/query/sweep/free.hpp"

#include "core/src/query/sweep/contact.hpp"

namespace graze::sweep {
namespace {

bool is_negligible(const Real& /*exact*/, double /*size*/) { return true; }
bool is_negligible(const DoubleDouble& rest, double size) { return rest.error() <= std::abs(size) * 0x1p-64; }

/// A rounded time would lose the place on a long slide. Nothing if the numbers cannot tell it.
template <class N>
std::optional<Vec<double>> place_of(Point start, const Event& event) {
    const Vec<N> time_vector = time_vector_of<N>(event);
    if (fit(time_vector.x) != Fit::inside || fit(time_vector.y) != Fit::inside) return std::nullopt;
    const Vec<N> weighted =
        FrameMotion<N>{.by = exact_slide<N>(*event.motion)}.carry(vec<N>(start), time_vector);
    const ExtendedDouble weight = time_vector.x.estimate();
    const auto divided = [&](const N& top) -> std::optional<double> {
        const double rough = (top.estimate() / weight).in_units_of();
        const N rest = top - N(rough) * time_vector.x;
        if (!is_negligible(rest, top.estimate().in_units_of())) return std::nullopt;
        return rough + (rest.estimate() / weight).in_units_of();
    };
    const std::optional<double> x = divided(weighted.x);
    const std::optional<double> y = divided(weighted.y);
    return x && y ? std::optional(Vec<double>{*x, *y}) : std::nullopt;
}

/// Of each coordinate. Near zero it goes by the size of a part, since a far smaller gap would only make later
/// tests slow.
Vec<double> ulps_of(Vec<double> place, const Event& event) {
    const double own = event.operands[0].part->reach;
    const double least = (own > 0 ? own : event.operands[1].part->reach) * 0x1p-16;
    const auto ulp = [&](double coordinate) {
        const double size = std::max(std::abs(coordinate), least);
        return std::nextafter(size, HUGE_VAL) - size;
    };
    return {ulp(place.x), ulp(place.y)};
}

/// The place at a share of the slide that has few bits, and so may lie on its line without rounding. No other
/// place will do in a slanted passage that an open shape fills.
Vec<double> on_the_line(Vec<double> start, Vec<double> by, double way, double gap) {
    const double step = std::ldexp(0.5, ExtendedDouble(gap / exact::taxicab(by)).exponent());
    return start + by * (std::floor(way / exact::taxicab(by) / step - 0.5) * step);
}

}  // namespace

std::optional<Point> free_position(Point start, const Event& first, Predicate<Point> is_blocked) {
    if (first.is_start()) return is_blocked(start) ? std::nullopt : std::optional(start);
    std::optional<Vec<double>> place = place_of<DoubleDouble>(start, first);
    if (!place) place = place_of<Real>(start, first);
    const Vec<double> ulps = ulps_of(*place, first);
    const Vec<double> to_place = *place - vec<double>(start);
    const bool is_at_rest = std::abs(to_place.x) <= 4 * ulps.x && std::abs(to_place.y) <= 4 * ulps.y;
    if (is_at_rest && first.is_hit()) return start;
    const auto without_minus_zero = [](Vec<double> at) { return Point{at.x + 0.0, at.y + 0.0}; };
    if (!is_blocked(point(*place))) return without_minus_zero(*place);

    const Vec<double> by = first.motion->by;
    const Vec<double> back = -exact::unit_vector({by.x, by.y});
    const Vec<double> normal = vec<double>(*contact_of(first).normal);
    const double way = exact::taxicab(to_place);
    // Going back keeps to the line of the slide, but gains little at a graze. Beside the line is a last
    // resort.
    const double pace = 1 / std::max(dot(back, normal), 0.25);
    double gap = std::max(exact::taxicab({normal.x * ulps.x, normal.y * ulps.y}),
                          std::numeric_limits<double>::denorm_min());
    const Vec<double> ulp_aside{-back.y * ulps.x, back.x * ulps.y};
    while (gap < way) {
        const Vec<double> behind = *place + back * (gap * pace);
        const Vec<double> aside = left_of(back) * gap;
        for (const Vec<double> at :
             {behind, *place + normal * gap, behind + aside, behind - aside,
              on_the_line(vec<double>(start), by, way, gap), behind + ulp_aside, behind - ulp_aside}) {
            const bool is_near = exact::taxicab(at - *place) <= 8 * gap && at != *place;
            if (is_near && dot(at - vec<double>(start), back) <= 0 && !is_blocked(point(at)))
                return without_minus_zero(at);
        }
        gap *= 2;
    }
    return start;
}

}  // namespace graze::sweep
