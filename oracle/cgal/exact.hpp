// Exact numbers with any number of square roots, nested or side by side. Each root may triple the cost of a
// sign.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "oracle/cgal/fraction.hpp"

namespace graze::oracle::by_cgal {

/// Zero, a fraction, or a + b·root, where a, b and the square of the root hold only roots that were taken
/// earlier. A root may equal a sum of earlier ones, so only `sign` tells whether a number is zero.
class Exact {
public:
    Exact() = default;
    explicit Exact(Fraction value);

    CGAL::Sign sign() const;
    bool is_fraction() const { return age() == 0; }

    /// Fractions below and above it, for which each term and root is taken to about `bits` bits.
    std::pair<Exact, Exact> bounds(long bits) const;

    friend Exact operator-(const Exact& x);
    friend Exact operator+(const Exact& x, const Exact& y);
    friend Exact operator-(const Exact& x, const Exact& y);
    friend Exact operator*(const Exact& x, const Exact& y);
    friend CGAL::Sign compare(const Exact& x, const Exact& y);

    Exact inverse() const;      ///< Of a number that is not zero.
    Exact square_root() const;  ///< Of one that is not negative.

    /// Equal squares are given one root while it is among the latest, which only saves time.
    static void forget_roots();

private:
    struct Root;
    struct Form;

    Exact(Exact a, Exact b, const Shared<Root>& root);

    static std::array<Shared<Root>, 16>& latest_roots();
    static bool look_alike(const Exact& x, const Exact& y);

    /// That of its last root. Later roots have greater ones.
    std::uint64_t age() const;
    int depth() const;
    CGAL::Sign sign_with_root() const;

    /// Squaring doubles every length, so a number with many roots is first made as short as can be.
    Exact reduced() const;

    /// a² − b²·root².
    Exact norm() const;

    Shared<Form> form_;  ///< Null for zero.
};

struct Exact::Root : Pooled<Root> {
    Root(Exact positive, std::uint64_t number);

    const std::pair<Exact, Exact>& bounds(long bits) const;

    Exact square;
    std::uint64_t age;
    mutable long known_bits = 0;
    mutable std::pair<Exact, Exact> known_bounds;
};

struct Exact::Form : Pooled<Form> {
    explicit Form(Fraction&& value) : fraction(std::move(value)), sign(fraction.sign()) {}
    Form(Exact first, Exact factor, Shared<Root> last)
        : a(std::move(first)),
          b(std::move(factor)),
          root(std::move(last)),
          depth(1 + std::max({a.depth(), b.depth(), root->square.depth()})) {}
    [[gnu::noinline]] ~Form() = default;

    Fraction fraction;  ///< The value, unless there is a root.
    Exact a;
    Exact b;
    Shared<Root> root;
    int depth = 0;  ///< It has at least so many roots.
    mutable std::optional<CGAL::Sign> sign;
};

// Whatever may release a `Shared` comes after both types, which a current Boost needs complete.
inline Exact::Root::Root(Exact positive, std::uint64_t number) : square(std::move(positive)), age(number) {}

inline void Exact::forget_roots() { latest_roots() = {}; }

inline Exact::Exact(Fraction value) {
    if (value.sign() != CGAL::ZERO) form_ = new Form(std::move(value));
}

inline Exact::Exact(Exact a, Exact b, const Shared<Root>& root)
    : form_(b.form_ ? new Form(std::move(a), std::move(b), root) : std::move(a.form_)) {}

inline std::uint64_t Exact::age() const { return form_ && form_->root ? form_->root->age : 0; }
inline int Exact::depth() const { return form_ ? form_->depth : 0; }

inline Exact operator-(const Exact& x) {
    if (!x.form_) return x;
    return x.is_fraction() ? Exact(-x.form_->fraction) : Exact(-x.form_->a, -x.form_->b, x.form_->root);
}

inline Exact operator+(const Exact& x, const Exact& y) {
    if (!x.form_ || !y.form_) return x.form_ ? x : y;
    if (x.age() < y.age()) return y + x;
    const Exact::Form& form = *x.form_;
    if (x.is_fraction()) return Exact(form.fraction + y.form_->fraction);
    if (x.age() > y.age()) return {form.a + y, form.b, form.root};
    return {form.a + y.form_->a, form.b + y.form_->b, form.root};
}

inline Exact operator-(const Exact& x, const Exact& y) {
    const bool are_fractions = x.form_ && y.form_ && x.is_fraction() && y.is_fraction();
    return are_fractions ? Exact(x.form_->fraction - y.form_->fraction) : x + -y;
}

inline Exact operator*(const Exact& x, const Exact& y) {
    if (!x.form_ || !y.form_) return {};
    if (x.age() < y.age()) return y * x;
    const Exact::Form& form = *x.form_;
    if (x.is_fraction()) return Exact(form.fraction * y.form_->fraction);
    if (x.age() > y.age()) return {form.a * y, form.b * y, form.root};
    const Exact::Form& other = *y.form_;
    return {form.a * other.a + form.b * other.b * form.root->square, form.a * other.b + form.b * other.a,
            form.root};
}

inline CGAL::Sign compare(const Exact& x, const Exact& y) {
    const bool are_fractions = x.form_ && y.form_ && x.is_fraction() && y.is_fraction();
    return are_fractions ? compare(x.form_->fraction, y.form_->fraction) : (x - y).sign();
}

inline Exact Exact::reduced() const {
    if (!form_) return {};
    if (is_fraction()) return Exact(form_->fraction.reduced());
    return {form_->a.reduced(), form_->b.reduced(), form_->root};
}

inline Exact Exact::norm() const {
    const Exact shortest = depth() > 2 ? reduced() : *this;
    const Form& form = *shortest.form_;
    return form.a * form.a - form.b * form.b * form.root->square;
}

inline Exact Exact::inverse() const {
    if (is_fraction()) return Exact(form_->fraction.inverse());
    const Exact divisor = norm();
    if (divisor.sign() == CGAL::ZERO) return (form_->a + form_->a).inverse();  // The two terms are equal.
    return Exact(form_->a, -form_->b, form_->root) * divisor.inverse();
}

inline CGAL::Sign Exact::sign() const {
    if (!form_) return CGAL::ZERO;
    if (!form_->sign) form_->sign = sign_with_root();
    return *form_->sign;
}

/// Of two terms with opposite signs, that with the greater square wins.
inline CGAL::Sign Exact::sign_with_root() const {
    // The more roots there are, the more bits it pays to try first.
    long bits = 256;
    for (int roots = 3; roots <= std::min(depth(), 6); ++roots, bits *= 4) {
        const auto [low, high] = bounds(bits);
        if (low.sign() == high.sign()) return low.sign();
    }
    const CGAL::Sign first = form_->a.sign();
    const CGAL::Sign second = form_->b.sign();
    if (first == CGAL::ZERO) return second;
    return second == CGAL::ZERO || second == first ? first : first * norm().sign();
}

inline std::pair<Exact, Exact> Exact::bounds(long bits) const {
    if (!form_) return {};
    if (is_fraction()) return std::pair<Exact, Exact>(form_->fraction.bounds(bits));
    const auto [a_low, a_high] = form_->a.bounds(bits);
    const auto [b_low, b_high] = form_->b.bounds(bits);
    const auto& [low, high] = form_->root->bounds(bits);
    return {a_low + b_low * (b_low.sign() == CGAL::POSITIVE ? low : high),
            a_high + b_high * (b_high.sign() == CGAL::POSITIVE ? high : low)};
}

inline const std::pair<Exact, Exact>& Exact::Root::bounds(long bits) const {
    if (known_bits >= bits) return known_bounds;
    const auto [low, high] = square.bounds(bits);
    known_bits = bits;
    known_bounds = {
        low.sign() == CGAL::POSITIVE ? Exact(low.form_->fraction.root_bounds(bits).first) : Exact(),
        Exact(high.form_->fraction.root_bounds(bits).second)};
    return known_bounds;
}

inline std::array<Shared<Exact::Root>, 16>& Exact::latest_roots() {
    thread_local std::array<Shared<Root>, 16> roots;
    return roots;
}

inline bool Exact::look_alike(const Exact& x, const Exact& y) {
    if (x.age() != y.age()) return false;
    if (x.is_fraction()) return compare(x, y) == CGAL::EQUAL;
    return look_alike(x.form_->a, y.form_->a) && look_alike(x.form_->b, y.form_->b);
}

inline Exact Exact::square_root() const {
    if (sign() == CGAL::ZERO) return {};
    if (std::optional<Fraction> root = is_fraction() ? form_->fraction.square_root() : std::nullopt)
        return Exact(std::move(*root));
    const Exact one(Fraction(1));
    auto& latest = latest_roots();
    for (const Shared<Root>& root : latest) {
        if (root && look_alike(root->square, *this)) return {{}, one, root};
    }
    thread_local std::uint64_t taken = 0;
    ++taken;
    return {{}, one, latest[taken % latest.size()] = new Root(reduced(), taken)};
}

}  // namespace graze::oracle::by_cgal
