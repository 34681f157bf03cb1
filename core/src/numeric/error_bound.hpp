#pragma once

namespace graze::exact {

/// The most by which one rounding changes a double, relative to its size. Derivations call it u.
inline constexpr double unit_roundoff = 0x1p-53;

/// Stands for every double that a step of a formula can yield, and for how wrong it can be.
///
/// Running a formula on these at compile time derives the error bound of the fast stage, so no bound can fall
/// out of step with its formula.
struct ErrorBound {
    double magnitude = 0;  ///< At least the computed value's.
    double error = 0;      ///< At least its distance from the true value.

    friend constexpr ErrorBound operator-(ErrorBound a) { return a; }
    friend constexpr ErrorBound operator-(ErrorBound a, ErrorBound b) { return a + b; }
    friend constexpr ErrorBound operator+(ErrorBound a, ErrorBound b) {
        return rounded(a.magnitude + b.magnitude, a.error + b.error);
    }

    friend constexpr ErrorBound operator*(ErrorBound a, ErrorBound b) {
        return rounded(a.magnitude * b.magnitude,
                       a.magnitude * b.error + b.magnitude * a.error + a.error * b.error);
    }

    /// A computed value beyond this has the true value's sign. The hundredth covers what the rules above
    /// leave out: their own rounding, the growth of magnitudes by 1 + u a step, and 2⁻¹⁰⁷⁵ for each
    /// underflow.
    constexpr double safe_distance() const { return error * 1.01; }

private:
    static constexpr ErrorBound rounded(double magnitude, double error) {
        return {magnitude, error + magnitude * unit_roundoff};
    }
};

}  // namespace graze::exact
