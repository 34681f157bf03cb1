// The sign of a formula that is written once, from the cheapest stage that is sure of it.
//
// A formula is a lambda without captures. It takes a converter and some terms, and returns a polynomial in
// what the converter gives. Its sign must stay the same when the plane is moved or magnified, or when a
// heading is stretched.
//
// Every decision is the sign of a polynomial in the input doubles, or of a + b·√c for three of those, which
// squaring settles. The stages are plain doubles against a constant bound, then Bounded, Expansion and Exact.
// A rounded value counts only if it is beyond a proved bound on its error, so no stage can change an answer.
// Only the sign in doubt moves on, not the whole test, and only Exact allocates.
#pragma once

#include <cmath>

#include "core/src/base/compiler.hpp"
#include "core/src/base/counts.hpp"
#include "core/src/base/stage_counts.hpp"
#include "core/src/predicates/converters.hpp"

namespace graze::exact {

template <class Formula, class... Terms>
GRAZE_NOINLINE Sign precise_sign_of(Sides sides, const Terms&... terms) {
    sides.frame().note_doubt();
    ++stage_counts.bounded;
    count(&Counts::bounded_signs);
    std::optional<Sign> result = Formula{}(sides.converter<Bounded>(), terms...).certain_sign();
    if (!result) {
        ++stage_counts.exact;
        count(&Counts::short_signs);
        result = Formula{}(sides.converter<Expansion>(), terms...).certain_sign();
    }
    if (!result) {
        count(&Counts::exact_signs);
        result = Formula{}(sides.converter<Exact>(), terms...).sign();
    }
    if (*result == Sign::zero) sides.frame().note_tie();
    return *result;
}

/// The first stage alone.
template <class Formula, class First, class... Terms>
GRAZE_INLINE std::optional<Sign> fast_sign_of(Formula formula, const First& first, const Terms&... terms) {
    constexpr double safe_distance = Formula{}(ErrorBoundConverter{}, First{}, Terms{}...).safe_distance();
    count(&Counts::signs);
    const double approx = formula(ApproxConverter{}, first, terms...);
    if (std::abs(approx) > safe_distance && sides_of(first).frame().fast_stage()) return sign(approx);
    return std::nullopt;
}

template <class Formula, class... Terms>
Sign sign_of(Formula formula, const Terms&... terms) {
    if (const std::optional<Sign> sure = fast_sign_of(formula, terms...)) return *sure;
    return precise_sign_of<Formula>((... | sides_of(terms)), terms...);
}

/// whole + multiple·√radicand, with a radicand of at least zero. N may itself be a Surd, with one radicand
/// throughout.
template <class N, class Radicand = N>
struct Surd {
    N whole;
    N multiple;
    Radicand radicand;

    friend constexpr Surd operator-(const Surd& a, const Surd& b) {
        return {a.whole - b.whole, a.multiple - b.multiple, a.radicand};
    }
    friend constexpr Surd operator*(const Surd& a, const N& factor) {
        return {a.whole * factor, a.multiple * factor, a.radicand};
    }
    friend constexpr Surd square(const Surd& a) {
        return {square(a.whole) + square(a.multiple) * a.radicand, twice(a.whole * a.multiple), a.radicand};
    }
};

template <class N>
constexpr Surd<N> surd(const N& whole, const N& multiple, const N& radicand) {
    return {whole, multiple, radicand};
}

template <class Formula, class... Terms>
Sign sign_of_surd(Formula /*formula*/, const Terms&... terms);

/// For a formula that returns a number or a Surd.
template <class Formula, class... Terms>
Sign sign_of_term(Formula formula, const Terms&... terms) {
    if constexpr (std::is_same_v<std::invoke_result_t<Formula, ApproxConverter, Terms...>, double>) {
        return sign_of(formula, terms...);
    } else {
        return sign_of_surd(formula, terms...);
    }
}

/// For a formula that returns a Surd. The larger of its two terms gives the sign, and squares compare them.
template <class Formula, class... Terms>
Sign sign_of_surd(Formula /*formula*/, const Terms&... terms) {
    const auto whole = [](const auto&... all) { return Formula{}(all...).whole; };
    const auto multiple = [](const auto&... all) { return Formula{}(all...).multiple; };
    const auto excess = [](const auto&... all) {
        const auto value = Formula{}(all...);
        return square(value.whole) - square(value.multiple) * value.radicand;
    };
    const Sign larger = sign_of_term(excess, terms...);
    if (larger == Sign::negative) return sign_of_term(multiple, terms...);
    const Sign of_whole = sign_of_term(whole, terms...);
    const bool cancel = larger == Sign::zero && of_whole != sign_of_term(multiple, terms...);
    return cancel ? Sign::zero : of_whole;
}

}  // namespace graze::exact
