// Sums and products of two doubles, together with what rounding took from them.
#pragma once

#include <cmath>

namespace graze::exact {

/// The true result is rounded + lost.
struct Split {
    double rounded;
    double lost;

    bool operator==(const Split&) const = default;
};

/// Knuth's two-sum. Exact unless it overflows, subnormals included.
inline Split two_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
}

/// A product has 106 bits at most, so from here up its last one is still a double and `two_product` is exact.
inline constexpr double loses_nothing_above = 0x1p-960;

/// The value of fma(a, b, −a·b), by Dekker's method.
double product_error(double a, double b);

inline Split two_product(double a, double b) {
    const double product = a * b;
#if defined(_WIN32) && !defined(__FP_FAST_FMA)
    return {product, product_error(a, b)};  // MinGW's fma rounds more than once.
#else
    return {product, std::fma(a, b, -product)};
#endif
}

}  // namespace graze::exact
