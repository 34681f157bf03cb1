#include "oracle/driver/partial_swing.hpp"

#include <cmath>

namespace graze::oracle {

Swing partial_swing(const Swing& swing, double share) {
    if (share == 1) return swing;
    const long double half = half_angle_of(swing) * share;
    // Only the ratio counts, and the least angle that two doubles can make is near 2⁻¹⁴⁰⁷.
    const long double scale = std::abs(half) < 0x1p-900L ? 0x1p500L : 1;
    return Swing{swing.about,
                 {static_cast<double>(std::cos(half) * scale), static_cast<double>(std::sin(half) * scale)}};
}

long double half_angle_of(const Swing& swing) {
    const long double size = std::atan2(std::abs(static_cast<long double>(swing.turn.q)), swing.turn.p);
    return swing.is_clockwise() ? -size : size;
}

}  // namespace graze::oracle
