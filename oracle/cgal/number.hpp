// The oracle's numbers: exact reals that are made from doubles by arithmetic and square roots.
//
// Each is one of CGAL's intervals and the formula that gave it, which is worked out only if the interval
// leaves a sign in doubt.
#pragma once

#include <CGAL/Interval_nt.h>

#include <compare>
#include <cstdint>
#include <optional>
#include <utility>

#include "oracle/cgal/exact.hpp"

namespace graze::oracle::by_cgal {

using Interval = CGAL::Interval_nt_advanced;

/// Numbers and intervals may be used only while one of these lives. It makes doubles round upwards.
class Arithmetic {
public:
    Arithmetic() = default;
    Arithmetic(const Arithmetic&) = delete;
    Arithmetic& operator=(const Arithmetic&) = delete;
    ~Arithmetic() { Exact::forget_roots(); }

private:
    Interval::Protector rounding_;
};

inline bool overlap(const Interval& a, const Interval& b) {
    return !(a.sup() < b.inf() || b.sup() < a.inf());
}

inline std::optional<CGAL::Sign> certain_sign(const Interval& rough) {
    if (rough.inf() > 0) return CGAL::POSITIVE;
    if (rough.sup() < 0) return CGAL::NEGATIVE;
    return rough.inf() == 0 && rough.sup() == 0 ? std::optional(CGAL::ZERO) : std::nullopt;
}

class Number {
public:
    Number(double value = 0) : rough_(value) {}

    const Interval& rough() const { return rough_; }
    Exact exact() const { return operand().exact(); }

    CGAL::Sign sign() const {
        const std::optional<CGAL::Sign> sure = certain_sign(rough_);
        return sure ? *sure : exact().sign();
    }

    /// If so they are equal, at no cost. They may be equal otherwise too.
    bool is_copy_of(const Number& other) const {
        return formula_ == other.formula_ && rough_.inf() == other.rough_.inf();
    }

    friend CGAL::Sign compare(const Number& a, const Number& b) {
        if (a.rough_.sup() < b.rough_.inf()) return CGAL::SMALLER;
        if (a.rough_.inf() > b.rough_.sup()) return CGAL::LARGER;
        return a.is_copy_of(b) ? CGAL::EQUAL : compare(a.exact(), b.exact());
    }

    friend bool operator==(const Number& a, const Number& b) { return compare(a, b) == CGAL::EQUAL; }
    friend std::strong_ordering operator<=>(const Number& a, const Number& b) {
        return static_cast<int>(compare(a, b)) <=> 0;
    }

    friend Number operator+(const Number& a, const Number& b) {
        if (a.is(0) || b.is(0)) return a.is(0) ? b : a;
        return {a.rough_ + b.rough_, Operator::add, a, b};
    }
    friend Number operator-(const Number& a, const Number& b) {
        if (a.is_copy_of(b)) return 0;
        return b.is(0) ? a : Number(a.rough_ - b.rough_, Operator::subtract, a, b);
    }
    friend Number operator*(const Number& a, const Number& b) {
        if (a.is(0) || b.is(0)) return 0;
        return b.is(1) ? a : Number(a.rough_ * b.rough_, Operator::multiply, a, b);
    }
    friend Number operator/(const Number& a, const Number& b) {
        return a.is(0) ? a : Number(a.rough_ / b.rough_, Operator::divide, a, b);
    }
    friend Number operator-(const Number& a) { return 0 - a; }
    friend Number square(const Number& a) { return {CGAL::square(a.rough_), Operator::multiply, a, a}; }

    /// Of a number that is not negative.
    friend Number square_root(const Number& a) { return {CGAL::sqrt(a.rough_), Operator::root, a, 0}; }

    /// A rational strictly between `low` and `high`, which must be in that order.
    friend Number between(const Number& low, const Number& high) {
        const double middle = (low.rough_.sup() + high.rough_.inf()) / 2;
        if (low.rough_.sup() < middle && middle < high.rough_.inf()) return middle;

        for (long bits = 128;; bits *= 2) {
            const Exact above_low = low.exact().bounds(bits).second;
            const Exact below_high = high.exact().bounds(bits).first;
            if (compare(above_low, below_high) == CGAL::SMALLER)
                return {{low.rough_.inf(), high.rough_.sup()},
                        (above_low + below_high) * Exact(Fraction(0.5))};
        }
    }

private:
    enum class Operator : std::uint8_t { add, subtract, multiply, divide, root, known };
    struct Formula;

    struct Operand {
        Exact exact() const;

        Shared<Formula> formula;
        double value = 0;  ///< If there is no formula.
    };

    struct Formula : Pooled<Formula> {
        Formula(Operator last, Operand a, Operand b) : step(last), left(std::move(a)), right(std::move(b)) {}
        explicit Formula(Exact known) : step(Operator::known), value(std::move(known)) {}
        [[gnu::noinline]] ~Formula() = default;

        const Exact& exact() const {
            if (step == Operator::known) return value;
            value = worked_out(left.exact(), right.exact());
            step = Operator::known;
            left = right = {};
            return value;
        }

        Exact worked_out(const Exact& a, const Exact& b) const {
            if (step == Operator::add) return a + b;
            if (step == Operator::subtract) return a - b;
            if (step == Operator::multiply) return a * b;
            return step == Operator::divide ? a * b.inverse() : a.square_root();
        }

        mutable Operator step;
        mutable Operand left;
        mutable Operand right;
        mutable Exact value;
    };

    Number(const Interval& rough, Operator step, const Number& a, const Number& b)
        : rough_(rough), formula_(rough.is_point() ? nullptr : formula_of(step, a, b)) {}
    Number(const Interval& rough, Exact value) : rough_(rough), formula_(new Formula(std::move(value))) {}

    [[gnu::noinline]] static const Formula* formula_of(Operator step, const Number& a, const Number& b) {
        return new Formula(step, a.operand(), b.operand());
    }

    Operand operand() const { return {formula_, rough_.sup()}; }
    bool is(double value) const { return !formula_ && rough_.sup() == value; }

    Interval rough_;
    Shared<Formula> formula_;  ///< Null if the interval is one double.
};

[[gnu::noinline]] inline Exact Number::Operand::exact() const {
    return formula ? formula->exact() : Exact(Fraction(value));
}

/// The sign of a polynomial in some numbers, for which no formula is kept.
CGAL::Sign sign_of(const auto& polynomial, const auto&... numbers) {
    const std::optional<CGAL::Sign> sure = certain_sign(polynomial(numbers.rough()...));
    return sure ? *sure : polynomial(numbers.exact()...).sign();
}

}  // namespace graze::oracle::by_cgal

// What CGAL's kernel asks of a number type.

template <>
class CGAL::Algebraic_structure_traits<graze::oracle::by_cgal::Number>
    : public Algebraic_structure_traits_base<graze::oracle::by_cgal::Number, Field_tag> {};

template <>
class CGAL::Real_embeddable_traits<graze::oracle::by_cgal::Number>
    : public INTERN_RET::Real_embeddable_traits_base<graze::oracle::by_cgal::Number, Tag_true> {};
