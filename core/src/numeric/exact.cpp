#include "core/src/numeric/exact.hpp"

#include <array>

#include "core/src/numeric/deferred.hpp"

namespace graze::exact {

struct Exact::Digits {
    Dyadic written;
    Deferred::Pointer deferred;  ///< If set, it is the number.

    Deferred::Pointer expression() const { return deferred ? deferred : Deferred::constant(written); }
};

Exact::Exact(Digits&& digits) {
    if (digits.deferred || !digits.written.is_zero()) digits_ = make_recycled(std::move(digits));
}

Exact::Exact(double value) : Exact(Digits{Dyadic(value)}) {}
Exact::Exact(std::shared_ptr<const Deferred> deferred) : Exact(Digits{{}, std::move(deferred)}) {}

Sign Exact::sign() const {
    if (!digits_) return Sign::zero;
    if (!digits_->deferred) return digits_->written.sign();
    return digits_->deferred->first_answer([](const LongBall& ball) { return ball.certain_sign(); });
}

Exact::operator Expansion() const {
    if (!digits_) return {};
    const Dyadic& number = digits_->written;
    std::array<Expansion::Digit, Expansion::capacity - 1> digits;
    if (digits_->deferred || number.bits() > std::ssize(digits) * Expansion::digit_bits)
        return Expansion::lost();
    Expansion::Digit* end = export_bits(number.mantissa, digits.data(), Expansion::digit_bits, false);
    return {number.sign(), {digits.data(), end}, number.exponent};
}

std::pair<double, int> Exact::leading_bits(int least_power) const {
    using Leading = std::pair<double, int>;
    if (!digits_) return {};
    if (!digits_->deferred) return digits_->written.leading_bits();
    return digits_->deferred->first_answer([&](const LongBall& ball) {
        return ball.is_below(least_power) ? Leading() : ball.certain_leading_bits();
    });
}

Exact operator-(const Exact& a) {
    if (!a.digits_) return a;
    return a.digits_->deferred ? a * Exact(-1.0) : Exact(Exact::Digits{-a.digits_->written});
}

Exact operator+(const Exact& a, const Exact& b) {
    if (!a.digits_) return b;
    if (!b.digits_) return a;
    const Exact::Digits& x = *a.digits_;
    const Exact::Digits& y = *b.digits_;
    if (!x.deferred && !y.deferred) return Exact(Exact::Digits{x.written + y.written});
    return Exact(Deferred::combined(x.expression(), Deferred::Operator::plus, y.expression()));
}

Exact operator-(const Exact& a, const Exact& b) {
    if (!a.digits_) return -b;
    if (!b.digits_) return a;
    const Exact::Digits& x = *a.digits_;
    const Exact::Digits& y = *b.digits_;
    if (!x.deferred && !y.deferred) return Exact(Exact::Digits{x.written - y.written});
    return Exact(Deferred::combined(x.expression(), Deferred::Operator::minus, y.expression()));
}

Exact operator*(const Exact& a, const Exact& b) {
    if (!a.digits_ || !b.digits_) return {};
    const Exact::Digits& x = *a.digits_;
    const Exact::Digits& y = *b.digits_;
    if (!x.deferred && !y.deferred) return Exact(Exact::Digits{x.written * y.written});
    return Exact(Deferred::combined(x.expression(), Deferred::Operator::times, y.expression()));
}

double quotient(const Exact& a, const Exact& b) {
    if (!a.digits_) return 0;
    const auto [bottom, bottom_exponent] = b.leading_bits();
    const auto [top, top_exponent] = a.leading_bits(bottom_exponent + std::ilogb(bottom) - 1080);
    // Whichever way it underflows, a zero is positive.
    return std::ldexp(top / bottom, top_exponent - bottom_exponent) + 0.0;
}

}  // namespace graze::exact
