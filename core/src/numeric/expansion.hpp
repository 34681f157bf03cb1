#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/src/numeric/bounded.hpp"

namespace graze::exact {

/// A number held exactly as the sum of a few doubles, with no allocation. That is room enough for the touches
/// of shapes that are unturned, or turned by quarters.
///
/// A result that needs more terms, or leaves the range of doubles, is *lost*, and so is all that comes of it.
class Expansion {
public:
    Expansion() = default;
    explicit Expansion(double value) : size_(value != 0 ? 1 : 0) { terms_[0] = value; }

    /// Lost unless nothing was rounded on the way to it.
    explicit Expansion(Bounded number);

    std::optional<Sign> certain_sign() const;

    friend Expansion operator-(Expansion a);
    friend Expansion operator+(Expansion a, const Expansion& b);
    friend Expansion operator-(Expansion a, const Expansion& b);
    friend Expansion operator*(const Expansion& a, const Expansion& b);

private:
    static constexpr std::size_t capacity = 7;

    void add(double term);

    /// None is zero, and all bits of each lie below those of the next, so the last has the sign of the sum.
    std::array<double, capacity> terms_{};
    unsigned size_ = 0;
    bool lost_ = false;
};

}  // namespace graze::exact
