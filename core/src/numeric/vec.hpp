// Plane vectors over any number type that can add, subtract and multiply.
#pragma once

#include <graze/pose.hpp>

namespace graze::exact {

template <class N>
struct Vec {
    N x{};
    N y{};

    friend constexpr Vec operator+(const Vec& a, const Vec& b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(const Vec& a, const Vec& b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator-(const Vec& a) { return {-a.x, -a.y}; }
    friend constexpr Vec operator*(const Vec& a, const N& factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(const Vec& a, const Vec& b) { return a.x == b.x && a.y == b.y; }
};

template <class N>
constexpr Vec<N> vec(Point point) {
    return {N(point.x), N(point.y)};
}

template <class N>
constexpr Vec<N> vec(Direction direction) {
    return {N(direction.x), N(direction.y)};
}

template <class N>
constexpr N square(const N& value) {
    return value * value;
}

template <class N>
constexpr N twice(const N& value) {
    return value + value;
}

template <class N>
constexpr N dot(const Vec<N>& a, const Vec<N>& b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive if `b` points to the left of `a`.
template <class N>
constexpr N cross(const Vec<N>& a, const Vec<N>& b) {
    return a.x * b.y - a.y * b.x;
}

template <class N>
constexpr N squared_length(const Vec<N>& a) {
    return dot(a, a);
}

/// A quarter turn counter-clockwise.
template <class N>
constexpr Vec<N> left_of(const Vec<N>& a) {
    return {-a.y, a.x};
}

/// The complex product: `a` turned by the angle of `rotor`, and stretched by its length.
template <class N>
constexpr Vec<N> turned(const Vec<N>& a, const Vec<N>& rotor) {
    return {a.x * rotor.x - a.y * rotor.y, a.x * rotor.y + a.y * rotor.x};
}

/// The rotor of the opposite angle.
template <class N>
constexpr Vec<N> conjugate(const Vec<N>& rotor) {
    return {rotor.x, -rotor.y};
}

}  // namespace graze::exact
