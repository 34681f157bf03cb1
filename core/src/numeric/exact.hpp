#pragma once

#include <limits>
#include <memory>
#include <utility>

#include "core/src/numeric/expansion.hpp"
#include "core/src/numeric/sign.hpp"

namespace graze::exact {

class Deferred;

/// An integer of any length times a power of two. It holds every double, and all their sums and products.
///
/// What comes of a deferred number (deferred.hpp) is deferred too. It gives the same answers, but belongs to
/// one thread.
class Exact {
public:
    Exact() = default;
    explicit Exact(double value);
    explicit Exact(std::shared_ptr<const Deferred> deferred);

    Sign sign() const;

    /// Lost if it is too long, or deferred.
    explicit operator Expansion() const;

    /// The number is within 2u of the first result times two to the second. For estimates. One that is
    /// below two to the `least_power` may come out as zero.
    std::pair<double, int> leading_bits(int least_power = std::numeric_limits<int>::min()) const;

    friend Exact operator-(const Exact& a);
    friend Exact operator+(const Exact& a, const Exact& b);
    friend Exact operator-(const Exact& a, const Exact& b);
    friend Exact operator*(const Exact& a, const Exact& b);

    /// a / b for a positive b, within 4u of its size plus 2⁻¹⁰⁷⁴. For estimates: it never decides.
    friend double quotient(const Exact& a, const Exact& b);

private:
    /// Hidden, to keep Boost out of every file that states a formula.
    struct Digits;
    explicit Exact(Digits&& digits);

    std::shared_ptr<const Digits> digits_;  ///< Null for zero.
};

}  // namespace graze::exact
