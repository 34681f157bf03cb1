#include "core/src/numeric/error_free.hpp"

#include <algorithm>

namespace graze::exact {
namespace {

/// Veltkamp's split into two numbers of 26 bits, whose products are exact.
Split halves_of(double value) {
    const double spread = value * (0x1p27 + 1);
    const double high = spread - (spread - value);
    return {high, value - high};
}

double dekker_error(double a, double b) {
    const auto [a_high, a_low] = halves_of(a);
    const auto [b_high, b_low] = halves_of(b);
    return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low;
}

}  // namespace

double product_error(double a, double b) {
    const double size = std::abs(a * b);
    if (size >= loses_nothing_above && std::max({size, std::abs(a), std::abs(b)}) < 0x1p990)
        return dekker_error(a, b);
    if (!std::isfinite(size)) return a * 0 + b * 0 - a * b;

    int power_a = 0;
    int power_b = 0;
    const double error = dekker_error(std::frexp(a, &power_a), std::frexp(b, &power_b));
    return std::ldexp(error, power_a + power_b);
}

}  // namespace graze::exact
