#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/src/numeric/vec.hpp"

namespace graze::sweep {

/// atan z for z from 0 to 1, as that of the nearest eighth plus a series in what is left. That is at most
/// 1/16, so the first term left out is below 2⁻⁵⁹ of the sum.
inline double arctangent(double z) {
    // With a deduced type, MinGW's g++ 12 defines it twice.
    static constexpr std::array<double, 9> of_eighths{
        0.0,
        0.12435499454676144,
        0.24497866312686414,
        0.35877067027057225,
        0.4636476090008061,
        0.5585993153435624,
        0.6435011087932844,
        0.7188299996216245,
        0.7853981633974483,
    };
    const unsigned eighths = (static_cast<unsigned>(z * 16) + 1) / 2;
    const double near = eighths * 0.125;
    const double w = (z - near) / (1 + z * near);
    const double w2 = w * w;
    const double w4 = w2 * w2;
    const double tail =
        (1.0 / 3 - w2 * (1.0 / 5)) + w4 * ((1.0 / 7 - w2 * (1.0 / 9)) + w4 * (1.0 / 11 - w2 * (1.0 / 13)));
    return of_eighths[eighths] + (w - w * w2 * tail);
}

/// atan2 from the four basic operations, so that every platform rounds alike. It is within 8u of its size,
/// unless it underflows. A zero of either sign counts as positive, and the zero vector's angle is 0.
inline double angle_of(exact::Vec<double> a) {
    const double x = std::abs(a.x);
    const double y = std::abs(a.y);
    const double slope = std::min(x, y) / std::max(x, y);
    const double in_octant = arctangent(slope <= 1 ? slope : 0);
    const double in_quadrant = y > x ? std::numbers::pi / 2 - in_octant : in_octant;
    const double in_half = a.x < 0 ? std::numbers::pi - in_quadrant : in_quadrant;
    return a.y < 0 ? -in_half : in_half;
}

}  // namespace graze::sweep
