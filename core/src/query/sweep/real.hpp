#pragma once

#include <memory>
#include <variant>

#include "core/src/numeric/exact.hpp"
#include "core/src/query/sweep/ball.hpp"
#include "core/src/query/sweep/extended_double.hpp"

namespace graze::sweep {

/// Any number that sums, products and square roots make of doubles, held exactly.
///
/// It is a double for as long as nothing rounds, so whole numbers allocate nothing. Then it is an Exact, and
/// after a root it is a + b·√c, where a, b and c hold only older roots. Tests of still shapes meet one root
/// at most, and square it away; a sweep compares moments that hold several.
class Real {
public:
    Real() = default;
    explicit Real(double value) : value_(value) {}
    explicit Real(exact::Exact value) : value_(std::move(value)) {}
    explicit Real(ExtendedDouble value);

    /// Its sign is exact. With up to four roots in it, it is within 2⁻⁴¹ of its size.
    ///
    /// The last bits depend on the order in which those roots were taken. So no two are taken in one
    /// expression, where that order is the compiler's choice.
    ExtendedDouble estimate() const;

    /// If true, it is that double. Any other number may be one in disguise.
    bool is(double value) const;

    /// For a number that holds no root.
    exact::Exact dyadic() const;

    friend exact::Sign sign(const Real& a);
    friend Real operator-(const Real& a);
    friend Real operator+(const Real& a, const Real& b);
    friend Real operator-(const Real& a, const Real& b);
    friend Real operator*(const Real& a, const Real& b);

    /// Of a number that is not negative.
    friend Real root(const Real& a);

private:
    struct Root;
    struct Surd;

    Real(Real whole, Real multiple, std::shared_ptr<const Root> of);

    const Surd* surd() const;

    /// Of two numbers that hold no root, without a copy of either.
    template <class Operation>
    static Real exactly(const Real& a, const Real& b, Operation operation);

    /// Whether it holds a root that is younger than all of the other's.
    bool outranks(const Real& other) const;

    std::variant<double, exact::Exact, std::shared_ptr<const Surd>> value_;
};

/// The number over 2^unit.
Ball ball_of(const Real& number, int unit);

}  // namespace graze::sweep
