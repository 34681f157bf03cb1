#include "core/src/numeric/expansion.hpp"

#include <algorithm>
#include <bit>

#include <hwy/base.h>

#include "core/src/base/counts.hpp"

namespace graze::exact {
namespace {

using Digit = Expansion::Digit;

/// The carry is 0 or 1, before and after.
Digit add_with_carry(Digit a, Digit b, Digit& carry) {
    const Digit sum = a + b;
    const Digit total = sum + carry;
    carry = static_cast<Digit>(sum < a) | static_cast<Digit>(total < sum);
    return total;
}

/// Returns the low digit of a·b + c + carry, and leaves the high one in `carry`.
Digit multiply_add(Digit a, Digit b, Digit c, Digit& carry) {
    Digit high = 0;
    const Digit sum = hwy::Mul128(a, b, &high) + c;
    const Digit total = sum + carry;
    carry = high + static_cast<Digit>(sum < c) + static_cast<Digit>(total < sum);
    return total;
}

}  // namespace

Expansion::Expansion(double value) {
    if (value == 0) return;
    constexpr Digit leading_bit = Digit{1} << 52U;
    const auto bits = std::bit_cast<Digit>(value);
    const int exponent = static_cast<int>((bits >> 52U) & 0x7FFU);
    const Digit mantissa = (bits & (leading_bit - 1)) | (exponent != 0 ? leading_bit : 0);
    set(sign(value), {&mantissa, 1}, std::max(exponent, 1) - 1075);
}

void Expansion::set(Sign sign, std::span<const Digit> digits, int power) {
    const int shift = power & (digit_bits - 1);
    int size = 0;
    Digit carried = 0;
    for (const Digit digit : digits) {
        digits_[size++] = (digit << shift) | carried;
        carried = (digit >> 1U) >> (digit_bits - 1 - shift);
    }
    digits_[size++] = carried;
    trim(sign, (power - shift) / digit_bits, size);
}

Expansion Expansion::lost() {
    Expansion result;
    result.lost_ = true;
    return result;
}

Expansion Expansion::with_sign(Sign sign) const {
    Expansion result = *this;
    result.sign_ = sign;
    return result;
}

Digit Expansion::digit_at(int place) const {
    return place >= place_ && place < end() ? digits_[place - place_] : 0;
}

void Expansion::trim(Sign sign, int place, int size) {
    while (size > 0 && digits_[size - 1] == 0) --size;
    if (size == 0) return;
    int zeros = 0;
    while (digits_[zeros] == 0) ++zeros;
    if (zeros != 0) std::shift_left(digits_.begin(), digits_.begin() + size, zeros);
    sign_ = sign;
    place_ = place + zeros;
    size_ = size - zeros;
}

Expansion Expansion::sum(const Expansion& a, const Expansion& b, Sign sign_of_b) {
    if (a.lost_ || b.lost_) return lost();
    if (b.size_ == 0) return a;
    if (a.size_ == 0) return b.with_sign(sign_of_b);
    if (std::max(a.end(), b.end()) - std::min(a.place_, b.place_) >= capacity) return lost();
    return nonzero_sum(a, b, a.sign_ != sign_of_b);
}

/// A difference adds the two's complement, and carries out of the top unless it is negative.
Expansion Expansion::nonzero_sum(const Expansion& a, const Expansion& b, bool subtracts) {
    const int place = std::min(a.place_, b.place_);
    const int size = std::max(a.end(), b.end()) - place;
    const Digit complement = subtracts ? ~Digit{0} : 0;
    Expansion result;
    Digit carry = complement & 1U;
    for (int i = 0; i < size; ++i)
        result.digits_[i] = add_with_carry(a.digit_at(place + i), b.digit_at(place + i) ^ complement, carry);
    result.digits_[size] = carry & ~complement;

    const bool changes_sign = subtracts && carry == 0;
    if (changes_sign) {
        carry = 1;
        for (int i = 0; i < size; ++i) result.digits_[i] = add_with_carry(~result.digits_[i], 0, carry);
    }
    result.trim(changes_sign ? -a.sign_ : a.sign_, place, size + 1);
    return result;
}

Expansion Expansion::product(const Expansion& a, const Expansion& b) {
    if (a.lost_ || b.lost_ || a.size_ + b.size_ > capacity) return lost();
    if (a.size_ == 0 || b.size_ == 0) return {};
    return a.size_ <= b.size_ ? nonzero_product(a, b) : nonzero_product(b, a);
}

Expansion Expansion::nonzero_product(const Expansion& a, const Expansion& b) {
    count_steps(static_cast<std::uint64_t>(a.size_) * b.size_);
    Expansion result;
    for (int i = 0; i < a.size_; ++i) {
        Digit carry = 0;
        for (int j = 0; j < b.size_; ++j) {
            Digit& digit = result.digits_[i + j];
            digit = multiply_add(a.digits_[i], b.digits_[j], i == 0 ? 0 : digit, carry);
        }
        result.digits_[i + b.size_] = carry;
    }
    result.trim(a.sign_ * b.sign_, a.place_ + b.place_, a.size_ + b.size_);
    return result;
}

}  // namespace graze::exact
