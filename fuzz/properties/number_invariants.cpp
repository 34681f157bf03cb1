// An error bound that is too small seldom changes an answer, since it takes a tie within that very error. So
// these checks make the ties: they subtract from a formula its own exact value, a double at a time.
#include "fuzz/properties/number_invariants.hpp"

#include <array>
#include <cmath>
#include <type_traits>

#include "core/src/numeric/error_free.hpp"
#include "core/src/query/sweep/meeting.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/properties/require.hpp"

namespace graze::fuzz {
namespace {

using exact::Exact;
using exact::Sign;
using sweep::Fit;
using Terms = std::array<double, 4>;

constexpr auto with_products = []<class N>(const N& a, const N& b, const N& c, const N& d) {
    return (a * b - c * d) * (a + d) + b * N{1.0};
};
constexpr auto with_sums = []<class N>(const N& a, const N& b, const N& c, const N& d) {
    return (a * b + c) + (d - a * c);
};

std::optional<Sign> sure_sign(const auto& number) {
    if constexpr (requires { number.certain_sign(); }) {
        return number.certain_sign();
    } else {
        const Fit found = sweep::fit(number);
        if (found == Fit::unsure) return std::nullopt;
        return found == Fit::edge ? Sign::zero : found == Fit::inside ? Sign::positive : Sign::negative;
    }
}

template <class N>
void check_formula(const auto& formula, const Terms& terms) {
    const auto [a, b, c, d] = terms;
    Exact truth = formula(Exact{a}, Exact{b}, Exact{c}, Exact{d});
    N rest = formula(N{a}, N{b}, N{c}, N{d});
    for (int doubles = 0; doubles < 4; ++doubles) {
        require(sure_sign(rest).value_or(truth.sign()) == truth.sign(), "number-sign",
                "A number type is sure of a sign that the exact number does not have.");
        const double leading = quotient(truth, Exact(1.0));
        truth = truth - Exact(leading);
        rest = rest - N{leading};
    }
}

template <class... N>
void check_formulas(const Terms& terms) {
    (check_formula<N>(with_products, terms), ...);
    (check_formula<N>(with_sums, terms), ...);
}

/// A sweep takes over the poses of a collection's members in this way.
constexpr auto by_way_of_bounded = []<class N>(const N& a, const N& b, const N& c, const N& d) {
    if constexpr (std::is_same_v<N, sweep::DoubleDouble>) {
        using exact::Bounded;
        return N(
            with_products(Bounded(a.value()), Bounded(b.value()), Bounded(c.value()), Bounded(d.value())));
    } else {
        return with_products(a, b, c, d);
    }
};

/// In a large unit, the ball underflows.
template <class N>
void check_root(const Terms& terms, int unit) {
    const auto formula = [&]<class M>(const M& a, const M& b) { return root(a * a + b * b) - M{terms[2]}; };
    const auto in_units = [&](double value) { return sweep::Real(sweep::ExtendedDouble(value, unit)); };
    const sweep::Ball ball = sweep::ball_of(formula(N{terms[0]}, N{terms[1]}), unit);
    const sweep::Real off = formula(sweep::Real(terms[0]), sweep::Real(terms[1])) - in_units(ball.value);
    const sweep::Real bound = in_units(ball.safe_error());
    require(sign(bound - off) != Sign::negative && sign(bound + off) != Sign::negative, "number-root",
            "A rounded root is off by more than its bound.");
}

/// Also where the product underflows or overflows.
void check_product_error(double a, double b) {
    for (const int exponent : {0, -500, 500}) {
        const double x = std::ldexp(a, exponent);
        const double y = std::ldexp(b, exponent);
        const double own = exact::product_error(x, y);
        const double fused = std::fma(x, y, -(x * y));
        require(own == fused || (!std::isfinite(own) && !std::isfinite(fused)), "number-product",
                "Dekker's method gives another error than a fused product does.");
    }
}

}  // namespace

void check_number_types(PairCase pair) {
    const std::vector<double*> lengths = Numbers(pair).lengths();
    // Their fourth powers must fit a double. The factors make them long.
    Terms terms{0.7, 1, 0.1, 1.0 / 3};
    for (std::size_t i = 0; i < terms.size(); ++i)
        terms[i] *= std::clamp(*lengths[(3 * i + 1) % lengths.size()], -0x1p200, 0x1p200);
    check_formulas<exact::Bounded, exact::Expansion, sweep::Ball, sweep::DoubleDouble, sweep::Real>(terms);
    check_formula<sweep::DoubleDouble>(by_way_of_bounded, terms);
    for (const int unit : {0, 1060}) {
        check_root<sweep::DoubleDouble>(terms, unit);
        check_root<sweep::Real>(terms, unit);
    }
    check_product_error(terms[0], terms[3]);
}

}  // namespace graze::fuzz
