#include "core/formats/read/full_turn.hpp"

#include <algorithm>
#include <cmath>

namespace graze::io {

bool are_whole_turns_apart(double from_degrees, double to_degrees) {
    if (std::max(std::abs(from_degrees), std::abs(to_degrees)) > 1e12) return false;
    if (std::abs(to_degrees - from_degrees) < 180) return false;

    // Remainders are exact, and so are the sum and the difference below wherever the excess is small.
    const double from = std::remainder(from_degrees, 360);
    double to = std::remainder(to_degrees, 360);
    if (std::abs(to - from) > 180) to += std::copysign(360, from);
    const double excess = to - from;

    // A double stands for the numbers up to half way to its neighbour. The half-way points of the two meet
    // only where their steps are equal, and then one of them rounds away, so the bound is strict.
    const double onward = std::copysign(HUGE_VAL, excess);
    const double from_step = std::abs(std::nextafter(from_degrees, onward) - from_degrees);
    const double to_step = std::abs(std::nextafter(to_degrees, -onward) - to_degrees);
    return 2 * std::abs(excess) - std::max(from_step, to_step) < std::min(from_step, to_step);
}

}  // namespace graze::io
