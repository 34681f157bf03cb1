#pragma once

#include <cmath>
#include <limits>
#include <optional>

#include "core/src/numeric/error_free.hpp"
#include "core/src/numeric/sign.hpp"

namespace graze::exact {

/// The sum of two doubles, with a bound on its distance from the true value. The second holds what the first
/// lost to rounding, so together they see a gap far below an ulp.
///
/// The bound stays 0 while the two hold all the bits, so short numbers can prove a zero. Overflow gives NaN
/// or an infinite bound, which leaves every sign in doubt.
class Bounded {
public:
    Bounded() = default;
    explicit Bounded(double value) : high_(value) {}
    Bounded(double value, double error) : high_(value), error_(error) {}

    /// Rounding is monotone, so the rounded sum is beyond the bound only if the true one is.
    std::optional<Sign> certain_sign() const {
        const double sum = high_ + low_;
        if (std::abs(sum) > error_ || (sum == 0 && error_ == 0)) return sign(sum);
        return std::nullopt;
    }

    std::optional<double> exact_value() const { return is_double() ? std::optional(high_) : std::nullopt; }

    /// The two doubles, the first being their rounded sum.
    Split terms() const { return two_sum(high_, low_); }
    double error() const { return error_; }

    friend Bounded operator-(const Bounded& a) { return {-a.high_, -a.low_, a.error_}; }
    friend Bounded operator+(const Bounded& a, const Bounded& b) { return a.plus(b.high_, b.low_, b.error_); }
    friend Bounded operator-(const Bounded& a, const Bounded& b) {
        return a.plus(-b.high_, -b.low_, b.error_);
    }

    friend Bounded operator*(const Bounded& a, const Bounded& b) {
        if (a.is(0) || b.is(1)) return a;
        if (b.is(0)) return b;
        if (b.is(-1)) return -a;
        const auto [product, lost] = two_product(a.high_, b.high_);
        if (a.is_double() && b.is_double() && std::abs(product) > loses_nothing_above)
            return {product, lost, 0};

        // Each of the three terms of the low part is rounded three times at most.
        const double one = a.high_ * b.low_;
        const double other = a.low_ * b.high_;
        const double rounding = (std::abs(one) + std::abs(other) + std::abs(lost)) * 0x1p-51;
        const double inherited = (a.magnitude() + a.error_) * b.error_ + b.magnitude() * a.error_;
        return {product, one + other + lost,
                rounded_up(inherited + rounding + (std::abs(a.low_ * b.low_) + underflow))};
    }

private:
    Bounded(double high, double low, double error) : high_(high), low_(low), error_(error) {}

    Bounded plus(double high, double low, double error) const {
        const Split highs = two_sum(high_, high);
        if (low_ == 0 && low == 0) return {highs.rounded, highs.lost, rounded_up(error_ + error)};
        const Split lows = two_sum(low_, low);
        const Split rest = two_sum(lows.rounded, highs.lost);
        return {highs.rounded, rest.rounded,
                rounded_up(error_ + error + std::abs(lows.lost) + std::abs(rest.lost))};
    }

    double magnitude() const { return std::abs(high_) + std::abs(low_); }
    bool is_double() const { return std::abs(low_) + error_ == 0; }
    bool is(double number) const { return high_ == number && is_double(); }

    /// Makes up for the seven roundings, at most, along any path to a bound.
    static double rounded_up(double bound) { return bound * (1 + 0x1p-49); }

    /// More than all the products above can lose to underflow.
    static constexpr double underflow = std::numeric_limits<double>::min();

    double high_ = 0;
    double low_ = 0;
    double error_ = 0;
};

}  // namespace graze::exact
