#include "oracle/distance/gap_oracle.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "oracle/distance/separation.hpp"

namespace graze::oracle {
namespace {

using gap::Ratio;

constexpr double least_double = std::numeric_limits<double>::denorm_min();

double next_up(double value) { return std::nextafter(value, std::numeric_limits<double>::infinity()); }

/// Negative numbers come out as 0.
double rounded_down(const Ratio& value) { return value > 0 ? value.get_d() : 0; }

double rounded_up(const Ratio& value) {
    const double below = rounded_down(value);
    return below < value ? next_up(below) : below;
}

double rounded(const Ratio& value) {
    const double below = rounded_down(value);
    return value - below > next_up(below) - value ? next_up(below) : below;
}

GapOpinion::Range doubles_within(const Ratio& radius, const Ratio& middle) {
    return {rounded_up(middle - radius), rounded_down(middle + radius)};
}

}  // namespace

std::optional<bool> GapOpinion::admits(const Distance& claim) const {
    if (!claim || !distance) return claim == distance;
    if (right.holds(*claim)) return true;
    return possible.holds(*claim) ? std::nullopt : std::optional(false);
}

PairCase as_measured(const PairCase& pair) {
    return closed({gap::without_vanished(pair.a), gap::without_vanished(pair.b)});
}

GapOpinion ask_gap(const PairCase& pair, bool hit) {
    if (hit) return {.distance = 0.0};
    const double size = std::max(gap::size_of(pair.a), gap::size_of(pair.b));
    const Ratio steps = gap::steps_for(size);
    const gap::Outline a = gap::outline_of(pair.a, steps);
    const gap::Outline b = gap::outline_of(pair.b, steps);
    if (a.empty() || b.empty()) return {};

    const Ratio middle = separation(a, b) / steps;
    const Ratio doubt = gap::most_steps_off / steps;
    const Ratio tolerance = std::max<Ratio>(Ratio(size) / 1e12, least_double);
    return {std::max(rounded(middle), least_double), doubles_within(tolerance - doubt, middle),
            doubles_within(tolerance + doubt, middle)};
}

double largest_length(const Placed& shape) { return gap::size_of(shape); }

bool gap_exceeds(const PairCase& pair, double limit) {
    const double size = std::max(gap::size_of(pair.a), gap::size_of(pair.b));
    // The second enclosure is far finer than the least double, whatever the size.
    for (const int finer : {0, 2500}) {
        const Ratio steps = gap::steps_for(size) << finer;
        const gap::Outline a = gap::outline_of(pair.a, steps);
        const gap::Outline b = gap::outline_of(pair.b, steps);
        if (a.empty() || b.empty()) return true;
        const Ratio excess = separation(a, b, finer) - Ratio(limit) * steps;
        if (abs(excess) > gap::most_steps_off) return excess > 0;
    }
    return false;
}

}  // namespace graze::oracle
