// The units that a run is worked out in: powers of two that bring its duration, and its radius plus its gap,
// between 1 and 2. Nothing then overflows, and what underflows is far too small to matter.
#pragma once

#include <cmath>

#include "core/formats/cases/scenario.hpp"

namespace graze::sim {

/// Bodies stop about this far short of contact. It is 2⁻⁴⁰ radii, or 2⁻⁴⁹ of the largest coordinate that a
/// body may reach if that is more, so rounding two places to doubles brings them less than a fifth of it
/// nearer.
double gap_of(const ScenarioCase& scenario);

class Units {
public:
    explicit Units(const ScenarioCase& scenario);

    [[nodiscard]] double length(double given) const { return std::ldexp(given, -length_exponent_); }
    [[nodiscard]] double time(double given) const { return std::ldexp(given, -time_exponent_); }
    [[nodiscard]] Point place(Point given) const { return scaled(given, -length_exponent_); }
    [[nodiscard]] Point velocity(Point given) const {
        return scaled(given, time_exponent_ - length_exponent_);
    }

    /// Whether the gap is at most a 256th of the distance.
    [[nodiscard]] bool resolves(double distance) const { return distance >= 256 * gap_; }
    [[nodiscard]] bool resolves_radius() const { return resolves(radius_); }

    /// The greatest |x| + |y| of a velocity for which the gap covers all rounding.
    [[nodiscard]] double top_speed() const { return top_speed_; }

    /// A wall that no body can reach is brought in to where it is still out of reach.
    [[nodiscard]] Point box(Point given) const;

    [[nodiscard]] double stated_time(double time) const { return std::ldexp(time, time_exponent_); }
    [[nodiscard]] Point stated_place(Point place) const { return scaled(place, length_exponent_); }

private:
    static Point scaled(Point point, int exponent) {
        return {std::ldexp(point.x, exponent), std::ldexp(point.y, exponent)};
    }

    int length_exponent_;
    int time_exponent_;
    double radius_;
    double gap_;
    double top_speed_;
};

}  // namespace graze::sim
