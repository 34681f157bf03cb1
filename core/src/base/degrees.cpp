// Degrees to vectors with the four basic operations alone, so that every platform rounds alike.
#include <algorithm>
#include <cmath>
#include <numbers>

#include <graze/error.hpp>
#include <graze/geometry.hpp>

#include "core/src/base/float_mode.hpp"

namespace graze {
namespace {

/// 1 − x²/(k(k+1))·(1 − x²/((k+2)(k+3))·(…)): the series of cos x for k = 1, and of sin(x)/x for k = 2.
/// For |x| ≤ π/4 the first term left out is below 2⁻⁷⁵.
double alternating_series(double x, int first) {
    double sum = 1;
    for (int k = first + 18; k >= first; k -= 2) sum = 1 - x * x / (k * (k + 1)) * sum;
    return sum;
}

/// For an angle of at most 45 degrees either way.
Direction near_x_axis(double degrees) {
    if (std::abs(degrees) == 45) return {1, std::copysign(1, degrees)};
    const double radians = degrees * (std::numbers::pi / 180);
    return {alternating_series(radians, 1), radians * alternating_series(radians, 2)};
}

Direction direction_at(double angle) {
    if (!std::isfinite(angle)) return {angle, angle};  // Refused where it is used.

    // Both remainders are exact, so angles that differ by whole turns give the very same vector.
    const double within_turn = std::remainder(angle, 360);
    const double rest = std::remainder(within_turn, 90);
    Direction direction = near_x_axis(rest);
    const int quarters = (static_cast<int>((within_turn - rest) / 90) + 4) % 4;
    for (int i = 0; i < quarters; ++i) direction = {-direction.y, direction.x};
    return {direction.x + 0.0, direction.y + 0.0};  // Adding zero turns −0 into 0.
}

Turn turn_by(double angle) {
    const Direction half = direction_at(std::remainder(angle, 360) / 2);
    return {half.x, half.y};
}

Sector sector_facing(double heading, double field_of_view, double radius, Point center) {
    if (!(field_of_view > 0)) throw InvalidInput("a field of view must be more than 0 degrees");
    const double middle = std::remainder(heading, 360);
    if (field_of_view >= 360) return {center, radius, direction_at(middle), direction_at(middle)};

    // Each edge is off by 2⁻⁴⁵ degrees from the sum below and by 1e-15 radians from `direction_at`: under
    // 2⁻⁴³ degrees in all. Edges that are twice that apart can neither meet nor pass each other.
    constexpr double least_gap = 0x1p-42;
    const double half = std::clamp(field_of_view, least_gap, 360 - least_gap) / 2;
    return {center, radius, direction_at(middle - half), direction_at(middle + half)};
}

}  // namespace

Sector Sector::facing(double heading, double field_of_view, double radius, Point center) {
    return in_default_float_mode(sector_facing, heading, field_of_view, radius, center);
}

Direction Direction::degrees(double angle) { return in_default_float_mode(direction_at, angle); }
Turn Turn::degrees(double angle) { return in_default_float_mode(turn_by, angle); }

}  // namespace graze
