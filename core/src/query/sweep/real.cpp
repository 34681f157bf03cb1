#include "core/src/query/sweep/real.hpp"

#include <atomic>
#include <cstdint>
#include <functional>
#include <type_traits>

#include "core/src/base/recycling.hpp"
#include "core/src/numeric/error_free.hpp"

namespace graze::sweep {
namespace {

using exact::Exact;

/// Far enough from overflow that no step of an error-free sum reaches it.
constexpr double roomy = 0x1p1000;

std::uint64_t next_birth() {
    static std::atomic<std::uint64_t> births;
    return births++;
}

Real power_of_two(int exponent) {
    constexpr int step = 900;
    Real power(std::ldexp(1.0, exponent % step));
    const Real factor(std::ldexp(1.0, exponent < 0 ? -step : step));
    for (int i = 0; i < std::abs(exponent / step); ++i) power = power * factor;
    return power;
}

}  // namespace

/// The radicand is positive. It may be a square in disguise, since nothing here divides.
struct Real::Root {
    Real radicand;
    ExtendedDouble estimate;
    std::uint64_t birth;
};

struct Real::Surd {
    Real whole;
    Real multiple;
    std::shared_ptr<const Root> root;
};

Real::Real(ExtendedDouble value) {
    if (value.fraction() != 0) *this = Real(value.fraction()) * power_of_two(value.exponent());
}

Real::Real(Real whole, Real multiple, std::shared_ptr<const Root> of) {
    if (multiple.is(0)) {
        *this = std::move(whole);
    } else {
        value_ = make_recycled(Surd{std::move(whole), std::move(multiple), std::move(of)});
    }
}

const Real::Surd* Real::surd() const {
    const auto* held = std::get_if<std::shared_ptr<const Surd>>(&value_);
    return held != nullptr ? held->get() : nullptr;
}

bool Real::is(double value) const {
    const auto* small = std::get_if<double>(&value_);
    return small != nullptr && *small == value;
}

bool Real::outranks(const Real& other) const {
    return surd() != nullptr && (other.surd() == nullptr || surd()->root->birth > other.surd()->root->birth);
}

Exact Real::dyadic() const {
    const auto* small = std::get_if<double>(&value_);
    return small != nullptr ? Exact(*small) : std::get<Exact>(value_);
}

/// Where the two terms would cancel, a + b·√c is taken as (a² − b²c) / (a − b·√c), in which nothing rounded
/// does. Either way a root costs less than a factor of 4 and a few u.
ExtendedDouble Real::estimate() const {
    if (const auto* small = std::get_if<double>(&value_)) return ExtendedDouble(*small);
    if (surd() == nullptr) {
        const auto [leading, exponent] = std::get<Exact>(value_).leading_bits();
        return ExtendedDouble(leading, exponent);
    }
    const auto& [whole, multiple, of] = *surd();
    const ExtendedDouble first = whole.estimate();
    const ExtendedDouble second = multiple.estimate() * of->estimate;
    const double ratio = second.fraction() != 0 ? (first / second).in_units_of() : 0;
    if (ratio < -2 || ratio > -0.5) return first + second;
    return (whole * whole - multiple * multiple * of->radicand).estimate() / (first + -second);
}

template <class Operation>
Real Real::exactly(const Real& a, const Real& b, Operation operation) {
    const auto* x = std::get_if<Exact>(&a.value_);
    const auto* y = std::get_if<Exact>(&b.value_);
    const auto with = [&](const Exact& first) {
        return y != nullptr ? operation(first, *y) : operation(first, b.dyadic());
    };
    Exact result = x != nullptr ? with(*x) : with(a.dyadic());
    const bool may_cancel = !std::is_same_v<Operation, std::multiplies<>>;
    return may_cancel && result.sign() == exact::Sign::zero ? Real() : Real(std::move(result));
}

exact::Sign sign(const Real& a) {
    if (const auto* small = std::get_if<double>(&a.value_)) return exact::sign(*small);
    return a.surd() != nullptr ? exact::sign(a.estimate().fraction()) : std::get<Exact>(a.value_).sign();
}

Real operator-(const Real& a, const Real& b) {
    const bool is_long = std::holds_alternative<Exact>(b.value_) && a.surd() == nullptr;
    return is_long ? Real::exactly(a, b, std::minus<>()) : a + -b;
}

Real operator-(const Real& a) {
    if (const auto* small = std::get_if<double>(&a.value_)) return Real(-*small);
    const Real::Surd* surd = a.surd();
    return surd != nullptr ? Real(-surd->whole, -surd->multiple, surd->root) : Real(-a.dyadic());
}

Real operator+(const Real& a, const Real& b) {
    if (a.is(0)) return b;
    if (b.is(0)) return a;
    if (b.outranks(a)) return b + a;
    if (const Real::Surd* x = a.surd()) {
        if (a.outranks(b)) return {x->whole + b, x->multiple, x->root};
        return {x->whole + b.surd()->whole, x->multiple + b.surd()->multiple, x->root};
    }
    const auto* x = std::get_if<double>(&a.value_);
    const auto* y = std::get_if<double>(&b.value_);
    if (x != nullptr && y != nullptr) {
        const auto [sum, lost] = exact::two_sum(*x, *y);
        if (lost == 0 && std::abs(sum) < roomy) return Real(sum);
    }
    return Real::exactly(a, b, std::plus<>());
}

Real operator*(const Real& a, const Real& b) {
    if (a.is(0) || b.is(1)) return a;
    if (b.is(0) || a.is(1)) return b;
    if (b.outranks(a)) return b * a;
    if (const Real::Surd* x = a.surd()) {
        if (a.outranks(b)) return {x->whole * b, x->multiple * b, x->root};
        const Real::Surd* y = b.surd();
        return {x->whole * y->whole + x->multiple * y->multiple * x->root->radicand,
                x->whole * y->multiple + x->multiple * y->whole, x->root};
    }
    const auto* x = std::get_if<double>(&a.value_);
    const auto* y = std::get_if<double>(&b.value_);
    if (x != nullptr && y != nullptr) {
        const auto [product, lost] = exact::two_product(*x, *y);
        const double size = std::abs(product);
        if (lost == 0 && size > exact::loses_nothing_above && size < roomy) return Real(product);
    }
    return Real::exactly(a, b, std::multiplies<>());
}

Real root(const Real& a) {
    const ExtendedDouble estimate = root(a.estimate());
    if (estimate.fraction() == 0) return {};
    if (a.surd() == nullptr) {
        Real guess(estimate);
        if ((guess * guess - a).is(0)) return guess;
    }
    return {Real(), Real(1.0), make_recycled(Real::Root{a, estimate, next_birth()})};
}

Ball ball_of(const Real& number, int unit) {
    const double value = number.estimate().in_units_of(unit);
    return {value, std::abs(value) * 0x1p-40 + Ball::least_error};
}

}  // namespace graze::sweep
