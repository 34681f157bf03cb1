// Numbers of about 106 bits, for times and places. With them a path does not stray however often it is cut,
// and a fast body's contacts keep their order late in a run.
#pragma once

#include <cmath>
#include <compare>

#include "core/sim/plane.hpp"

namespace graze::sim {

struct Fine {
    double rounded = 0;
    double rest = 0;  ///< At most half an ulp of `rounded`, so that the members' order is the numbers'.

    /// Knuth's two-sum, which is exact.
    static Fine sum(double a, double b) {
        const double total = a + b;
        const double from_b = total - a;
        return {total, (a - (total - from_b)) + (b - from_b)};
    }

    friend Fine operator+(Fine a, Fine b) {
        const Fine high = sum(a.rounded, b.rounded);
        const Fine low = sum(a.rest, b.rest);
        const Fine most = sum(high.rounded, high.rest + low.rounded);
        return sum(most.rounded, most.rest + low.rest);
    }

    friend Fine operator-(Fine a, Fine b) { return a + Fine{-b.rounded, -b.rest}; }

    friend Fine operator*(Fine a, double b) {
        const double product = a.rounded * b;
        return sum(product, std::fma(a.rounded, b, -product) + a.rest * b);
    }

    auto operator<=>(const Fine&) const = default;
};

inline constexpr Fine never{infinity};

inline Fine after(Fine now, double delay) { return delay < infinity ? now + Fine{delay} : never; }

/// Even motion along a line.
struct Path {
    Fine since;
    Fine x;
    Fine y;
    Point drift;

    static Path resting(Point at) { return {{}, {at.x}, {at.y}, {}}; }

    /// The same path, described from another moment.
    [[nodiscard]] Path from(Fine time) const {
        const Fine elapsed = time - since;
        return {time, x + elapsed * drift.x, y + elapsed * drift.y, drift};
    }

    [[nodiscard]] Point start() const { return {x.rounded, y.rounded}; }
    [[nodiscard]] Point at(Fine time) const { return from(time).start(); }
};

/// From `b` to `a`, rounded once.
inline Point offset_at(Fine time, const Path& a, const Path& b) {
    const Path first = a.from(time);
    const Path second = b.from(time);
    return {(first.x - second.x).rounded, (first.y - second.y).rounded};
}

}  // namespace graze::sim
