// Arithmetic that is the same on a float and on Lanes. A comparison gives a bool or a Mask.
#if defined(GRAZE_FLOATS_ARITHMETIC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FLOATS_ARITHMETIC_INL
#undef GRAZE_FLOATS_ARITHMETIC_INL
#else
#define GRAZE_FLOATS_ARITHMETIC_INL
#endif

#include <bit>
#include <cmath>

#include <hwy/highway.h>

#include "bench/suites/floats/shapes.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::bench::floats::HWY_NAMESPACE {

using Mask = decltype(Lanes{} < Lanes{});

/// A bit for each lane.
HWY_INLINE unsigned bits(const Mask& mask) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    return _mm256_movemask_ps(reinterpret_cast<__m256>(mask));
#else
    unsigned all = 0;
    for (int lane = 0; lane < lane_count; ++lane) all |= mask[lane] & (1U << lane);
    return all;
#endif
}

HWY_INLINE bool any(const Mask& mask) { return bits(mask) != 0; }

HWY_INLINE auto least(const auto& a, const auto& b) { return a < b ? a : b; }
HWY_INLINE auto most(const auto& a, const auto& b) { return a > b ? a : b; }
HWY_INLINE float magnitude(float a) { return std::abs(a); }

HWY_INLINE Lanes magnitude(const Lanes& a) {
    return reinterpret_cast<Lanes>(reinterpret_cast<Mask>(a) & 0x7fffffff);
}

HWY_INLINE float least(Lanes a) {
    a = least(a, __builtin_shufflevector(a, a, 4, 5, 6, 7, 0, 1, 2, 3));
    a = least(a, __builtin_shufflevector(a, a, 2, 3, 0, 1, 6, 7, 4, 5));
    return least(a[0], a[1]);
}

/// Of a negative number, 0.
HWY_INLINE float root(float a) { return std::sqrt(most(a, 0.0F)); }

HWY_INLINE Lanes root(Lanes a) {
    for (int lane = 0; lane < lane_count; ++lane) a[lane] = root(a[lane]);
    return a;
}

template <class A, class B>
HWY_INLINE auto operator+(const Xy<A>& a, const Xy<B>& b) {
    return Xy<decltype(a.x + b.x)>{a.x + b.x, a.y + b.y};
}

template <class A, class B>
HWY_INLINE auto operator-(const Xy<A>& a, const Xy<B>& b) {
    return Xy<decltype(a.x - b.x)>{a.x - b.x, a.y - b.y};
}

template <class A, class B>
HWY_INLINE auto operator*(const Xy<A>& a, const B& factor) {
    return Xy<decltype(a.x * factor)>{a.x * factor, a.y * factor};
}

HWY_INLINE auto dot(const auto& a, const auto& b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE auto cross(const auto& a, const auto& b) { return a.x * b.y - a.y * b.x; }
HWY_INLINE auto squared(const auto& a) { return dot(a, a); }

HWY_INLINE Vec lane_of(const Xy<Lanes>& lanes, int lane) { return {lanes.x[lane], lanes.y[lane]}; }

HWY_INLINE Segment lane_of(const Edge<Lanes>& edges, int lane) {
    return {lane_of(edges.start, lane), lane_of(edges.along, lane)};
}

HWY_INLINE OrientedBox<float> lane_of(const OrientedBox<Lanes>& boxes, int lane) {
    return {lane_of(boxes.center, lane), lane_of(boxes.axis, lane), lane_of(boxes.half, lane)};
}

template <class T>
HWY_INLINE Xy<T> turned(const Xy<T>& a, Vec axis) {
    return {a.x * axis.x - a.y * axis.y, a.x * axis.y + a.y * axis.x};
}

HWY_INLINE auto turned_back(const auto& a, const auto& axis) {
    return Xy<decltype(dot(a, axis))>{dot(a, axis), cross(axis, a)};
}

template <class T>
HWY_INLINE Xy<T> magnitudes(const Xy<T>& a) {
    return {magnitude(a.x), magnitude(a.y)};
}

template <class T>
HWY_INLINE Xy<T> moved(const Xy<T>& point, const Transform& by) {
    return turned(point, by.axis) + by.at;
}

template <class T>
HWY_INLINE Edge<T> moved(const Edge<T>& edge, const Transform& by) {
    return {moved(edge.start, by), turned(edge.along, by.axis)};
}

HWY_INLINE Transform seen_from(const Transform& pose, const Transform& frame) {
    return {turned_back(pose.at - frame.at, frame.axis), turned_back(pose.axis, frame.axis)};
}

HWY_INLINE Transform inverse(const Transform& pose) { return seen_from({{0, 0}, {1, 0}}, pose); }

/// From the nearest point of the edge to `point`. An edge may have no length.
template <class T>
HWY_INLINE Xy<T> offset_from(const Edge<T>& edge, Vec point) {
    const Xy<T> offset = point - edge.start;
    const T share = dot(offset, edge.along) * (1 / (squared(edge.along) + 1e-30F));
    return offset - edge.along * least(most(share, T{}), T{} + 1);
}

/// The half sides of the upright box round a box that lies along `axis`.
HWY_INLINE Xy<Lanes> spread(const auto& half, const Xy<Lanes>& axis) {
    const Xy<Lanes> size = magnitudes(axis);
    return {dot(half, size), half.x * size.y + half.y * size.x};
}

/// How far the point is from each box's centre, along the box's own axes.
template <class T>
HWY_INLINE Xy<T> distances_in(const OrientedBox<T>& boxes, Vec point) {
    return magnitudes(turned_back(point - boxes.center, boxes.axis));
}

}  // namespace graze::bench::floats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
