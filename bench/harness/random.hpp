#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

namespace graze::bench {

/// The finaliser of SplitMix64: a bijection in which every bit in moves every bit out.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// The standard distributions differ between libraries, and its engines are too dear to seed once a box.
class Random {
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(scramble(scramble(seed + 1) + stream)) {}

    double between(double low, double high) { return low + (high - low) * unit(); }
    std::size_t below(std::size_t count) { return next() % count; }
    bool coin() { return below(2) == 0; }
    double degrees() { return between(0, 360); }

    double gaussian() {
        const double radius = std::sqrt(-2 * std::log(1 - unit()));
        return radius * std::cos(2 * std::numbers::pi * unit());
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    std::uint64_t state_;
};

}  // namespace graze::bench
