#pragma once

#include <cmath>
#include <limits>

#include "core/src/base/compiler.hpp"
#include "core/src/numeric/bounded.hpp"
#include "core/src/numeric/error_bound.hpp"
#include "core/src/query/sweep/extended_double.hpp"

namespace graze::sweep {

/// The sum of two doubles, and a bound on its distance from the true value. With about 100 bits it sees a gap
/// of an ulp, and the bound stays 0 while nothing is lost, so it proves the ties of a grid. It never
/// allocates. Overflow makes the bound infinite or NaN, which leaves every sign in doubt.
///
/// Unlike exact::Bounded, which need only give a sign, it renormalises after every step, so that `high_` is
/// its rounded value and has a root.
class DoubleDouble {
public:
    DoubleDouble() = default;
    explicit DoubleDouble(double value) : high_(value) {}
    explicit DoubleDouble(const exact::Bounded& number) : DoubleDouble(number.terms(), number.error()) {}

    double value() const { return high_; }
    ExtendedDouble estimate() const { return ExtendedDouble(high_); }

    /// At least the distance of `value` from the true one.
    double error() const { return (error_ + std::abs(low_)) * rounded_up; }

    bool is(double number) const { return high_ == number && low_ == 0 && error_ == 0; }

    friend DoubleDouble operator-(const DoubleDouble& a) { return {{-a.high_, -a.low_}, a.error_}; }
    friend DoubleDouble operator-(const DoubleDouble& a, const DoubleDouble& b) { return a + -b; }

    friend DoubleDouble operator+(const DoubleDouble& a, const DoubleDouble& b) {
        if (b.is(0)) return a;
        return a.is(0) ? b : added(a, b);
    }

    friend DoubleDouble operator*(const DoubleDouble& a, const DoubleDouble& b) {
        if (b.is(1) || a.is(0)) return a;
        if (a.is(1) || b.is(0)) return b;
        return product(a, b);
    }

    /// Holds the root of every number in `a` that has one. One step of Newton's method leaves under u of that
    /// step, and |√x − √y| is at most |x − y| / √x.
    friend DoubleDouble root(const DoubleDouble& a) {
        if (a.is(0) || a.is(1)) return a;
        if (!(a.high_ > 0x1p-900)) return {{}, 2 * std::sqrt(std::abs(a.high_) + a.error_ + underflow)};
        const double guess = std::sqrt(a.high_);
        const DoubleDouble rest = a - DoubleDouble(guess) * DoubleDouble(guess);
        if (rest.is(0)) return DoubleDouble(guess);
        const double step = rest.high_ / (2 * guess);
        return {exact::two_sum(guess, step), 2 * rest.error_ / guess + std::abs(step) * 0x1p-49 + underflow};
    }

private:
    /// Makes up for the roundings of a bound itself, which are fewer than 16.
    static constexpr double rounded_up = 1 + 0x1p-48;

    /// More than the products of one operation can lose to underflow.
    static constexpr double underflow = std::numeric_limits<double>::min();

    DoubleDouble(exact::Split terms, double error) : high_(terms.rounded), low_(terms.lost), error_(error) {}

    static DoubleDouble sum(exact::Split leading, double one, double other, double error) {
        const exact::Split small = exact::two_sum(one, other);
        const exact::Split rest = exact::two_sum(leading.lost, small.rounded);
        return {exact::two_sum(leading.rounded, rest.rounded),
                (error + std::abs(small.lost) + std::abs(rest.lost)) * rounded_up};
    }

    /// The same for less, where no tie is left to prove.
    static DoubleDouble rounded_sum(exact::Split leading, double one, double other, double error) {
        const double small = one + other;
        const double rest = leading.lost + small;
        return {exact::two_sum(leading.rounded, rest),
                (error + (std::abs(small) + std::abs(rest)) * exact::unit_roundoff) * rounded_up};
    }

    GRAZE_NOINLINE static DoubleDouble added(const DoubleDouble& a, const DoubleDouble& b) {
        const exact::Split leading = exact::two_sum(a.high_, b.high_);
        const double error = a.error_ + b.error_;
        if (error != 0) return rounded_sum(leading, a.low_, b.low_, error);
        if (a.low_ == 0 && b.low_ == 0) return {leading, 0};
        return sum(leading, a.low_, b.low_, 0);
    }

    GRAZE_NOINLINE static DoubleDouble product(const DoubleDouble& a, const DoubleDouble& b) {
        const exact::Split leading = exact::two_product(a.high_, b.high_);
        const bool is_roomy = std::abs(leading.rounded) > exact::loses_nothing_above;
        if (a.error_ + b.error_ == 0 && is_roomy && (a.low_ == 0 || b.low_ == 0)) {
            if (a.low_ == b.low_) return {leading, 0};
            const exact::Split rest =
                a.low_ == 0 ? exact::two_product(a.high_, b.low_) : exact::two_product(a.low_, b.high_);
            const double lost = std::abs(rest.rounded) > exact::loses_nothing_above ? 0 : underflow;
            return sum(leading, rest.rounded, rest.lost, lost);
        }
        const double one = a.high_ * b.low_;
        const double other = a.low_ * b.high_;
        const double inherited = (std::abs(a.high_) + a.error_) * b.error_ + std::abs(b.high_) * a.error_;
        const double rounding = (std::abs(one) + std::abs(other)) * exact::unit_roundoff;
        return rounded_sum(leading, one, other, inherited + rounding + std::abs(a.low_ * b.low_) + underflow);
    }

    double high_ = 0;
    double low_ = 0;  ///< At most half an ulp of `high_`.
    double error_ = 0;
};

}  // namespace graze::sweep
