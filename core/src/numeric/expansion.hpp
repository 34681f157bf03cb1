#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "core/src/numeric/sign.hpp"

namespace graze::exact {

/// A number held exactly as its expansion in base 2⁶⁴, in room of a fixed size, so with no allocation. That
/// is enough for a formula of degree 4 under two turns, unless its inputs differ hugely in size.
///
/// A result that needs more digits is *lost*, and so is all that comes of it.
class Expansion {
public:
    using Digit = std::uint64_t;
    static constexpr int digit_bits = 64;
    static constexpr int capacity = 30;

    Expansion();
    explicit Expansion(double value);

    /// The digits, the lowest first, times two to the `power`. They are fewer than the capacity.
    Expansion(Sign sign, std::span<const Digit> digits, int power) { set(sign, digits, power); }

    static Expansion lost();

    // Most numbers are short, so only the digits in use are ever set or copied.
    Expansion(const Expansion& other) { *this = other; }
    Expansion& operator=(const Expansion& other);

    std::optional<Sign> certain_sign() const { return lost_ ? std::nullopt : std::optional(sign_); }

    friend Expansion operator-(const Expansion& a) { return a.with_sign(-a.sign_); }
    friend Expansion operator+(const Expansion& a, const Expansion& b) { return sum(a, b, b.sign_); }
    friend Expansion operator-(const Expansion& a, const Expansion& b) { return sum(a, b, -b.sign_); }
    friend Expansion operator*(const Expansion& a, const Expansion& b) { return product(a, b); }

private:
    static Expansion sum(const Expansion& a, const Expansion& b, Sign sign_of_b);
    static Expansion product(const Expansion& a, const Expansion& b);
    static Expansion nonzero_sum(const Expansion& a, const Expansion& b, bool subtracts);
    static Expansion nonzero_product(const Expansion& a, const Expansion& b);

    Expansion with_sign(Sign sign) const;
    int end() const { return place_ + size_; }
    Digit digit_at(int place) const;

    void set(Sign sign, std::span<const Digit> digits, int power);

    /// Finishes a number whose first `size` digits are set.
    void trim(Sign sign, int place, int size);

    Sign sign_ = Sign::zero;
    int place_ = 0;  ///< The first digit counts 2⁶⁴ to this power.
    int size_ = 0;
    bool lost_ = false;
    std::array<Digit, capacity>
        digits_;  ///< Of the magnitude. Neither the first nor the last in use is zero.
};

inline Expansion::Expansion() = default;

inline Expansion& Expansion::operator=(const Expansion& other) {
    sign_ = other.sign_;
    place_ = other.place_;
    size_ = other.size_;
    lost_ = other.lost_;
    for (int i = 0; i < size_; ++i) digits_[i] = other.digits_[i];
    return *this;
}

}  // namespace graze::exact
