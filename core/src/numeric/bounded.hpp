#pragma once

#include <cmath>
#include <limits>
#include <optional>

#include "core/src/numeric/error_free.hpp"
#include "core/src/numeric/sign.hpp"

namespace graze::exact {

/// A double that carries a bound on its distance from the true value.
///
/// The bound stays 0 while no operation rounds, so small integers and the like can prove a zero.
/// Overflow makes it infinite or NaN, which leaves every sign in doubt.
class Bounded {
public:
    Bounded() = default;
    explicit Bounded(double value) : value_(value) {}
    Bounded(double value, double error) : value_(value), error_(error) {}

    std::optional<Sign> certain_sign() const {
        if (error_ == 0 || std::abs(value_) > error_) return sign(value_);
        return std::nullopt;
    }

    std::optional<double> exact_value() const { return error_ == 0 ? std::optional(value_) : std::nullopt; }

    friend Bounded operator-(Bounded a) { return {-a.value_, a.error_}; }
    friend Bounded operator-(Bounded a, Bounded b) { return a + -b; }

    friend Bounded operator+(Bounded a, Bounded b) {
        const auto [sum, lost] = two_sum(a.value_, b.value_);
        return {sum, rounded_up(a.error_ + b.error_ + std::abs(lost))};
    }

    friend Bounded operator*(Bounded a, Bounded b) {
        if (a.is_zero() || b.is_zero()) return {};
        const auto [product, lost] = two_product(a.value_, b.value_);
        if (a.error_ == 0 && b.error_ == 0 && lost == 0 && std::abs(product) > loses_nothing_above) {
            return Bounded(product);
        }
        const double inherited =
            std::abs(a.value_) * b.error_ + std::abs(b.value_) * a.error_ + a.error_ * b.error_;
        return {product, rounded_up(inherited + std::abs(lost) + underflow)};
    }

private:
    bool is_zero() const { return value_ == 0 && error_ == 0; }

    /// Makes up for the five roundings, at most, along any path to a bound.
    static double rounded_up(double bound) { return bound * (1 + 0x1p-50); }

    /// More than all the products above can lose to underflow.
    static constexpr double underflow = std::numeric_limits<double>::min();

    double value_ = 0;
    double error_ = 0;
};

}  // namespace graze::exact
