#pragma once

#include <bit>
#include <cstdint>

namespace graze::world {

/// A number modulo the prime 2³¹ − 1.
///
/// Every double is an integer times a power of two, and two has an inverse here. So sums and products of
/// doubles have residues, and one whose residue is not zero is not zero, however small it is.
class Residue {
public:
    Residue() = default;

    explicit Residue(double value) {
        const auto bits = std::bit_cast<std::uint64_t>(value);
        const std::uint64_t field = bits >> 52 & 0x7FF;
        const std::uint64_t fraction = bits & ((std::uint64_t{1} << 52) - 1);
        const std::uint64_t integer = field == 0 ? 2 * fraction : fraction | std::uint64_t{1} << 52;
        // The value is ±integer · 2^(field − 1075). Here 2³¹ is 1, and 1075 + 10 is a multiple of 31.
        const std::uint64_t magnitude = (integer % prime << (field + 10) % 31) % prime;
        value_ = value < 0 ? prime - magnitude : magnitude;
    }

    bool is_zero() const { return value_ % prime == 0; }

    friend Residue operator-(Residue a) { return reduced(prime - a.value_); }
    friend Residue operator+(Residue a, Residue b) { return reduced(a.value_ + b.value_); }
    friend Residue operator-(Residue a, Residue b) { return reduced(a.value_ + prime - b.value_); }
    friend Residue operator*(Residue a, Residue b) { return reduced(a.value_ * b.value_); }

private:
    static constexpr std::uint64_t prime = 0x7FFFFFFF;

    static Residue reduced(std::uint64_t integer) {
        Residue result;
        result.value_ = integer % prime;
        return result;
    }

    std::uint64_t value_ = 0;  ///< At most the prime.
};

}  // namespace graze::world
