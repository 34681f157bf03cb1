#pragma once

#include <algorithm>
#include <cmath>

namespace graze::sweep {

/// A double with an exponent of its own, so that it neither overflows nor vanishes. Each operation rounds
/// once.
class ExtendedDouble {
public:
    explicit ExtendedDouble(double value = 0, int exponent = 0) : fraction_(std::frexp(value, &exponent_)) {
        exponent_ = value != 0 ? exponent_ + exponent : of_zero;
    }

    /// From a half up to 1 in magnitude, or 0.
    double fraction() const { return fraction_; }
    int exponent() const { return exponent_; }

    /// The nearest double to this over 2^unit.
    double in_units_of(int unit = 0) const { return std::ldexp(fraction_, exponent_ - unit); }

    friend ExtendedDouble operator-(ExtendedDouble a) { return ExtendedDouble(-a.fraction_, a.exponent_); }
    friend ExtendedDouble operator*(ExtendedDouble a, ExtendedDouble b) {
        return ExtendedDouble(a.fraction_ * b.fraction_, a.exponent_ + b.exponent_);
    }
    friend ExtendedDouble operator/(ExtendedDouble a, ExtendedDouble b) {
        return ExtendedDouble(a.fraction_ / b.fraction_, a.exponent_ - b.exponent_);
    }

    friend ExtendedDouble operator+(ExtendedDouble a, ExtendedDouble b) {
        const int unit = std::max(a.exponent_, b.exponent_);
        return ExtendedDouble(a.in_units_of(unit) + b.in_units_of(unit), unit);
    }

    friend ExtendedDouble root(ExtendedDouble a) {
        const int half = a.exponent_ / 2;
        return ExtendedDouble(std::sqrt(a.in_units_of(2 * half)), half);
    }

private:
    static constexpr int of_zero = -(1 << 29);

    int exponent_;  // First, since the fraction's initialiser writes it.
    double fraction_;
};

}  // namespace graze::sweep
