// Plane vectors of any number type, and the boxes around them.
#pragma once

#include <algorithm>
#include <cmath>

#include <graze/pose.hpp>

namespace graze::draw {

template <class Number>
struct Vec {
    Number x = 0;
    Number y = 0;

    static Vec of(Point point) { return {Number(point.x), Number(point.y)}; }
    static Vec of(Direction direction) { return {Number(direction.x), Number(direction.y)}; }

    friend Vec operator+(const Vec& a, const Vec& b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec operator-(const Vec& a, const Vec& b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec operator*(const Vec& a, const Number& factor) { return {a.x * factor, a.y * factor}; }
    friend Number dot(const Vec& a, const Vec& b) { return a.x * b.x + a.y * b.y; }
    friend Number cross(const Vec& a, const Vec& b) { return a.x * b.y - a.y * b.x; }
    friend bool operator==(const Vec& a, const Vec& b) { return a.x == b.x && a.y == b.y; }
};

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
