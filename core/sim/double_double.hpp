// Numbers of about 106 bits, for times and places. With them a trajectory keeps to its line however often it
// is restarted, and a fast body's contacts keep their order late in a run.
#pragma once

#include <compare>

#include "core/sim/plane.hpp"
#include "core/src/numeric/error_free.hpp"

namespace graze::sim {

struct DoubleDouble {
    double high = 0;
    double low = 0;  ///< At most half an ulp of `high`, so that the members' order is the numbers'.

    /// Exact.
    static DoubleDouble sum(double a, double b) {
        const auto [nearest, lost] = exact::two_sum(a, b);
        return {nearest, lost};
    }

    friend DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
        const DoubleDouble highs = sum(a.high, b.high);
        const DoubleDouble lows = sum(a.low, b.low);
        const DoubleDouble most = sum(highs.high, highs.low + lows.high);
        return sum(most.high, most.low + lows.low);
    }

    friend DoubleDouble operator-(DoubleDouble a, DoubleDouble b) {
        return a + DoubleDouble{-b.high, -b.low};
    }

    friend DoubleDouble operator*(DoubleDouble a, double b) {
        const auto [nearest, lost] = exact::two_product(a.high, b);
        return sum(nearest, lost + a.low * b);
    }

    auto operator<=>(const DoubleDouble&) const = default;
};

inline constexpr DoubleDouble never{infinity};

inline DoubleDouble after(DoubleDouble now, double delay) {
    return delay < infinity ? now + DoubleDouble{delay} : never;
}

}  // namespace graze::sim
