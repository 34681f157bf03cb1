#pragma once

namespace graze::exact {

/// Ordered like the numbers that it stands for. Zero is a real answer: it means touching.
enum class Sign { negative = -1, zero = 0, positive = 1 };

constexpr Sign sign(double value) {
    return static_cast<Sign>(static_cast<int>(value > 0) - static_cast<int>(value < 0));
}
constexpr Sign operator-(Sign sign) { return static_cast<Sign>(-static_cast<int>(sign)); }
constexpr Sign operator*(Sign a, Sign b) {
    return static_cast<Sign>(static_cast<int>(a) * static_cast<int>(b));
}

}  // namespace graze::exact
