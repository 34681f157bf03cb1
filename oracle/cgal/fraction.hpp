// Exact rationals that are reduced only on request, since that costs more than all else.
#pragma once

#include <CGAL/Mpzf.h>
#include <CGAL/number_utils.h>
#include <gmpxx.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <optional>
#include <utility>

#include "oracle/cgal/pooled.hpp"

namespace graze::oracle::by_cgal {

/// A binary floating-point number of any length over an odd whole number. Powers of two stay above the line,
/// where they take no room: CGAL's greatest common divisor would not cancel them.
class Fraction {
public:
    Fraction() = default;
    explicit Fraction(double value) : top_(value) {}

    CGAL::Sign sign() const { return CGAL::sign(top_); }

    friend Fraction operator-(const Fraction& a) { return {-a.top_, a.bottom_}; }
    friend Fraction operator+(const Fraction& a, const Fraction& b) { return combined(a, b, std::plus{}); }
    friend Fraction operator-(const Fraction& a, const Fraction& b) { return combined(a, b, std::minus{}); }
    friend Fraction operator*(const Fraction& a, const Fraction& b) {
        return {a.top_ * b.top_, product(a.bottom_, b.bottom_)};
    }

    /// Of one that is not zero.
    Fraction inverse() const {
        const mpz_class whole = abs(static_cast<mpq_class>(top_).get_num());
        const Float odd(mpz_class(whole >> mpz_scan1(whole.get_mpz_t(), 0)));
        const Float power = CGAL::integral_division(top_, odd);
        return {CGAL::integral_division(times(Float(1), bottom_), power),
                odd == 1 ? nullptr : new Denominator(odd, 1)};
    }

    friend CGAL::Sign compare(const Fraction& a, const Fraction& b) {
        if (a.bottom_ == b.bottom_) return CGAL::compare(a.top_, b.top_);
        return CGAL::compare(times(a.top_, b.bottom_), times(b.top_, a.bottom_));
    }

    /// Of a positive fraction, if its root is rational. It is √(top·bottom) / bottom.
    std::optional<Fraction> square_root() const {
        const Float both = times(top_, bottom_);
        if (!CGAL::is_square(both)) return std::nullopt;
        const auto square = static_cast<mpq_class>(both);
        return Fraction(shifted(sqrt(square.get_num()), -length_of(square.get_den()) / 2), bottom_);
    }

    /// With no factor that the numerator and the denominator share.
    Fraction reduced() const {
        if (!bottom_) return *this;
        const Float common = CGAL::gcd(top_, bottom_->value);
        return {CGAL::integral_division(top_, common),
                new Denominator(CGAL::integral_division(bottom_->value, common), few_factors)};
    }

    /// Numbers below and above it that have about so many bits, and no denominator.
    std::pair<Fraction, Fraction> bounds(long bits) const {
        const auto [whole, exponent] = leading_bits(bits);
        const Fraction nearer(shifted(whole, exponent), nullptr);
        const Fraction farther(shifted(whole + 1, exponent), nullptr);
        return sign() == CGAL::POSITIVE ? std::pair(nearer, farther) : std::pair(-farther, -nearer);
    }

    /// The same for the root of a positive fraction.
    std::pair<Fraction, Fraction> root_bounds(long bits) const {
        const auto [whole, exponent] = leading_bits(2 * bits);
        const mpz_class root = sqrt(whole);
        return {{shifted(root, exponent / 2), nullptr}, {shifted(root + 1, exponent / 2), nullptr}};
    }

private:
    using Float = CGAL::Mpzf;

    static long length_of(const mpz_class& whole) {
        return static_cast<long>(mpz_sizeinbase(whole.get_mpz_t(), 2));
    }

    /// whole·2^exponent, of a positive whole number. CGAL converts no other rightly.
    static Float shifted(const mpz_class& whole, long exponent) {
        const Float power(mpz_class(mpz_class(1) << std::abs(exponent)));
        return exponent < 0 ? CGAL::integral_division(Float(whole), power) : Float(whole) * power;
    }

    /// A whole number and an even exponent: its size, which is not zero, is (whole + less than 1)·2^exponent.
    std::pair<mpz_class, long> leading_bits(long bits) const {
        const auto top = static_cast<mpq_class>(top_);
        const auto bottom = bottom_ ? static_cast<mpq_class>(bottom_->value) : mpq_class(1);
        mpz_class dividend = abs(top.get_num()) * bottom.get_den();
        mpz_class divisor = top.get_den() * bottom.get_num();
        const long exponent = (length_of(dividend) - length_of(divisor) - bits) / 2 * 2;
        (exponent < 0 ? dividend : divisor) <<= std::abs(exponent);
        return {dividend / divisor, exponent};
    }

    /// Sums multiply their denominators while that takes no more factors than this. Past it they take the
    /// least common multiple, or the lengths would double with each sum.
    static constexpr int few_factors = 4;

    struct Denominator : Pooled<Denominator> {
        Denominator(Float positive, int count)
            : value(std::move(positive)), factors(std::min(count, few_factors)) {}

        Float value;
        int factors;
    };

    Fraction(Float top, Shared<Denominator> bottom) : top_(std::move(top)), bottom_(std::move(bottom)) {}

    static Float times(const Float& top, const Shared<Denominator>& bottom) {
        return bottom ? top * bottom->value : top;
    }

    static Shared<Denominator> product(const Shared<Denominator>& a, const Shared<Denominator>& b) {
        if (!a || !b) return a ? a : b;
        return new Denominator(a->value * b->value, a->factors + b->factors);
    }

    template <class Operation>
    static Fraction combined(const Fraction& a, const Fraction& b, Operation add) {
        const Shared<Denominator>& left = a.bottom_;
        const Shared<Denominator>& right = b.bottom_;
        if (left == right || (left && right && left->value == right->value))
            return {add(a.top_, b.top_), left};
        if (!left || !right || left->factors + right->factors <= few_factors)
            return {add(times(a.top_, right), times(b.top_, left)), product(left, right)};
        const Float common = CGAL::gcd(left->value, right->value);
        const Float for_a = CGAL::integral_division(right->value, common);
        const Float for_b = CGAL::integral_division(left->value, common);
        return {add(a.top_ * for_a, b.top_ * for_b), new Denominator(left->value * for_a, few_factors)};
    }

    Float top_;
    Shared<Denominator> bottom_;  ///< Null for 1.
};

}  // namespace graze::oracle::by_cgal
