// Pulls numbers towards small integers. A contact rarely survives a change to one number, so they first
// change together: by a common scale, by a common rounding, and wherever they are equal.
#include <charconv>
#include <cmath>
#include <limits>

#include "fuzz/shrink/shrinker.hpp"

namespace graze::fuzz {
namespace {

using Selection = std::vector<double*>;
using Select = std::function<Selection(const Parts&)>;

constexpr int digit_counts[] = {1, 2, 3, 5, 8, 9, 12, 15};

double with_digits(double number, int digits) {
    char text[32];
    const char* end =
        std::to_chars(std::begin(text), std::end(text), number, std::chars_format::scientific, digits - 1)
            .ptr;
    std::from_chars(text, end, number);
    return number;
}

/// Cheapest first.
std::vector<double> simpler_than(double number) {
    if (number == 0) return {0.0};
    const int exponent = std::ilogb(number);
    const double whole = std::round(number);
    const double sign = std::copysign(1, number);
    std::vector<double> values{
        0, 1, -1, 2 * sign, 10 * sign, -number, whole, whole - sign, std::trunc(number / 2)};
    values.push_back(with_digits(std::ldexp(number, -exponent / 2), 1));
    for (const int digits : digit_counts) values.push_back(with_digits(number, digits));
    // A last-digit nudge often works as well when it is coarser.
    for (const double nudge : {1e-1, 1e-4, 1e-8, 1e-12}) {
        const double near = with_digits(number, 3);
        if (near != number)
            values.push_back(with_digits(near + std::copysign(nudge * near, number - near), 15));
    }
    std::erase_if(values, [&](double value) {
        return !std::isfinite(value) || complexity_of(value) >= complexity_of(number);
    });
    std::ranges::sort(values, {}, [](double value) { return std::pair(complexity_of(value), value); });
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

bool change(Shrinker& shrinker, const Select& select, const std::function<double(double)>& edit) {
    return shrinker.attempt_on_parts([&](const Parts& parts) {
        for (double* number : select(parts)) *number = edit(*number) + 0.0;  // Adding zero turns −0 into 0.
    });
}

void rescale(Shrinker& shrinker, const Select& select) {
    double least = std::numeric_limits<double>::infinity();
    double greatest = 0;
    for (const double* number : select(shrinker.parts())) {
        if (*number != 0) least = std::min(least, std::abs(*number));
        greatest = std::max(greatest, std::abs(*number));
    }
    if (greatest == 0) return;
    // Powers of two change no answer, and are tried before the other divisors, which round.
    const int top = std::ilogb(greatest);
    for (const int shift : {-std::ilogb(least), 3 - top, 6 - top, -top, -top / 2, -1, 1, 2}) {
        if (change(shrinker, select, [&](double x) { return std::ldexp(x, shift); })) return;
    }
    for (const double divisor : {least, greatest, 3.0, 5.0, 10.0, 0.1}) {
        if (change(shrinker, select, [&](double x) { return x / divisor; })) return;
    }
}

void round_together(Shrinker& shrinker) {
    const Select all = &Parts::numbers;
    if (change(shrinker, all, [](double x) { return std::round(x); })) return;
    for (const int digits : digit_counts) {
        if (change(shrinker, all, [&](double x) { return with_digits(x, digits); })) return;
    }
}

void simplify(Shrinker& shrinker, std::size_t position) {
    const double number = *shrinker.parts().numbers[position];
    const Select alone = [&](const Parts& parts) { return Selection{parts.numbers[position]}; };
    const auto is_equal = [&](const double* other) { return *other == number; };
    const bool is_shared = std::ranges::count_if(shrinker.parts().numbers, is_equal) > 1;
    for (const double value : simpler_than(number)) {
        if (is_shared && change(shrinker, &Parts::numbers, [&](double x) { return x == number ? value : x; }))
            return;
        if (change(shrinker, alone, [&](double /*x*/) { return value; })) return;
    }
}

}  // namespace

void shrink_numbers(Shrinker& shrinker) {
    rescale(shrinker, &Parts::lengths);
    shrinker.for_each(&Parts::ratios, [&](std::size_t i) {
        rescale(shrinker, [&](const Parts& parts) {
            return Selection{parts.ratios[i][0], parts.ratios[i][1]};
        });
    });
    round_together(shrinker);
    shrinker.for_each(&Parts::numbers, [&](std::size_t i) { simplify(shrinker, i); });
}

}  // namespace graze::fuzz
