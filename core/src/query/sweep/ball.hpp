#pragma once

#include <algorithm>
#include <cmath>

#include "core/src/numeric/error_bound.hpp"

namespace graze::sweep {

/// A double and a bound on its distance from the true value. It proves no zero, which makes it several times
/// cheaper than exact::Bounded. Overflow leaves every sign in doubt.
struct Ball {
    /// More than underflow takes from any operation, and large enough that its own square does not underflow.
    static constexpr double least_error = 0x1p-500;

    double value = 0;
    double error = 0;

    /// The bounds are rounded too, by u a step. This covers a million steps.
    double safe_error() const { return error * (1 + 0x1p-30); }

    friend Ball operator-(Ball a) { return {-a.value, a.error}; }
    friend Ball operator+(Ball a, Ball b) { return rounded(a.value + b.value, a.error + b.error); }
    friend Ball operator-(Ball a, Ball b) { return rounded(a.value - b.value, a.error + b.error); }

    friend Ball operator*(Ball a, Ball b) {
        const double inherited = (std::abs(a.value) + a.error) * b.error + std::abs(b.value) * a.error;
        return rounded(a.value * b.value, inherited + least_error);
    }

    /// Holds the root of every number in `a` that has one: |√x − √y| is at most |x − y| / √x and √|x − y|.
    friend Ball root(Ball a) {
        const double doubt = a.error + least_error;
        return rounded(std::sqrt(std::max(a.value, 0.0)), doubt / std::sqrt(std::max(a.value, doubt)));
    }

private:
    static Ball rounded(double value, double error) {
        return {value, error + std::abs(value) * exact::unit_roundoff};
    }
};

}  // namespace graze::sweep
