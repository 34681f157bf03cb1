// What drawing adds to the library's vectors, for floats of any width.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/src/numeric/vec.hpp"

namespace graze::draw {

using exact::Vec;
using exact::vec;

/// 1/√square, for a positive square. Each number type supplies its own.
template <class Number>
Number inverse_root(const Number& square);

template <>
inline long double inverse_root(const long double& square) {
    return 1 / std::sqrt(square);
}

/// The zero vector stays zero.
template <class Number>
Vec<Number> with_length(const Vec<Number>& vector, const Number& length) {
    const Number square = dot(vector, vector);
    return square == 0 ? vector : vector * (length * inverse_root(square));
}

template <class Number>
Vec<Number> midpoint(const Vec<Number>& a, const Vec<Number>& b) {
    using std::ldexp;
    return {ldexp(a.x + b.x, -1), ldexp(a.y + b.y, -1)};
}

template <class Number>
struct Extent {
    Vec<Number> min;
    Vec<Number> max;

    void include(const Vec<Number>& point) {
        min = {std::min(min.x, point.x), std::min(min.y, point.y)};
        max = {std::max(max.x, point.x), std::max(max.y, point.y)};
    }

    Number longer_side() const { return std::max<Number>(max.x - min.x, max.y - min.y); }
};

}  // namespace graze::draw
