// exact::Vec over again, since a function can hold lanes only if it is compiled for their instruction set.
// Its products are also fused, which those of exact::Vec must never be.
#if defined(GRAZE_FILTER_XY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_XY_INL
#undef GRAZE_FILTER_XY_INL
#else
#define GRAZE_FILTER_XY_INL
#endif

#include "core/src/filter/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

template <class N>
struct Xy {
    N x;
    N y;
};

template <class T>
HWY_INLINE Xy<T> xy(exact::Vec<T> a) {
    return {a.x, a.y};
}

template <class T>
HWY_INLINE Xy<Lanes<T>> all(Xy<T> a) {
    return {all(a.x), all(a.y)};
}

HWY_INLINE Xy<float> floats(Xy<double> a) { return {static_cast<float>(a.x), static_cast<float>(a.y)}; }

template <class T, std::size_t Size>
HWY_INLINE Xy<Lanes<T>> load(const std::array<T, Size>& x, const std::array<T, Size>& y, std::size_t from) {
    return {load(x, from), load(y, from)};
}

// clang-format off
template <class N> HWY_INLINE constexpr Xy<N> operator-(Xy<N> a) { return {-a.x, -a.y}; }
template <class N> HWY_INLINE constexpr Xy<N> operator+(Xy<N> a, Xy<N> b) { return {a.x + b.x, a.y + b.y}; }
template <class N> HWY_INLINE constexpr Xy<N> operator-(Xy<N> a, Xy<N> b) { return {a.x - b.x, a.y - b.y}; }
template <class N> HWY_INLINE constexpr Xy<N> operator*(Xy<N> a, N by) { return {a.x * by, a.y * by}; }
template <class N> HWY_INLINE constexpr N dot(Xy<N> a, Xy<N> b) { return mul_add(a.x, b.x, a.y * b.y); }
template <class N> HWY_INLINE constexpr N cross(Xy<N> a, Xy<N> b) { return mul_sub(a.x, b.y, a.y * b.x); }
// clang-format on

template <class N>
HWY_INLINE constexpr Xy<N> turned(Xy<N> a, Xy<N> rotor) {
    return {mul_sub(a.x, rotor.x, a.y * rotor.y), mul_add(a.x, rotor.y, a.y * rotor.x)};
}

/// Turned the other way: `a` in the coordinates whose x axis is `rotor`.
template <class N>
HWY_INLINE constexpr Xy<N> seen_along(Xy<N> a, Xy<N> rotor) {
    return {dot(rotor, a), cross(rotor, a)};
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
