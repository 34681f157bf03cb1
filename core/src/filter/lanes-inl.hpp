// The three kinds of number that a fast formula runs on: a double, a vector of lanes, and ErrorBound, which
// derives its error bound. A fused product only rounds less, so the bound holds with and without.
//
// Instruction sets differ on the lesser and the greater of a NaN, so no formula may meet one. None does: a
// placement is tested only in range, where nothing overflows into a difference, and every divisor has a
// floor.
#if defined(GRAZE_FILTER_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_LANES_INL
#undef GRAZE_FILTER_LANES_INL
#else
#define GRAZE_FILTER_LANES_INL
#endif

#include <cmath>

#include <hwy/highway.h>

#include "core/src/base/lane_numbers-inl.hpp"
#include "core/src/filter/oriented_tree.hpp"
#include "core/src/numeric/error_bound.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

using namespace graze::HWY_NAMESPACE;
using exact::ErrorBound;

template <class T>
using Tag = hn::CappedTag<T, fanout>;

/// A loop takes a row of `fanout` numbers in steps of this many.
template <class T>
inline constexpr std::size_t width = hn::MaxLanes(Tag<T>());

template <class T>
struct Lanes {
    hn::Vec<Tag<T>> raw;
};

/// One bit a lane.
using Bits = std::uint32_t;

constexpr Bits first_bits(std::size_t count) { return static_cast<Bits>((std::uint64_t{1} << count) - 1); }

template <class T>
HWY_INLINE Lanes<T> all(T value) {
    return {hn::Set(Tag<T>(), value)};
}

template <class T, std::size_t Size>
HWY_INLINE Lanes<T> load(const std::array<T, Size>& row, std::size_t from) {
    return {hn::LoadU(Tag<T>(), &row[from])};
}

/// From the first row, and where a vector is longer than a row, from the second too.
template <class T, std::size_t Size>
HWY_INLINE Lanes<T> load_rows(const std::array<T, Size>& low, const std::array<T, Size>& high,
                              std::size_t from) {
    if constexpr (Size < width<T>) {
        const hn::Half<Tag<T>> half;
        return {Combine(Tag<T>(), hn::LoadU(half, high.data()), hn::LoadU(half, low.data()))};
    } else {
        return load(low, from);
    }
}

template <class T, std::size_t Size>
HWY_INLINE void store(Lanes<T> lanes, std::array<T, Size>& row, std::size_t from) {
    hn::StoreU(lanes.raw, Tag<T>(), &row[from]);
}

template <class T>
HWY_INLINE Bits operator>(Lanes<T> a, Lanes<T> b) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag<T>(), hn::Gt(a.raw, b.raw), bytes.data());
    return bytes[0];
}

// clang-format off
template <class T> HWY_INLINE Bits operator<(Lanes<T> a, Lanes<T> b) { return b > a; }
template <class T> HWY_INLINE Lanes<T> operator-(Lanes<T> a) { return {hn::Neg(a.raw)}; }
template <class T> HWY_INLINE Lanes<T> operator+(Lanes<T> a, Lanes<T> b) { return {hn::Add(a.raw, b.raw)}; }
template <class T> HWY_INLINE Lanes<T> operator-(Lanes<T> a, Lanes<T> b) { return {hn::Sub(a.raw, b.raw)}; }
template <class T> HWY_INLINE Lanes<T> operator*(Lanes<T> a, Lanes<T> b) { return {hn::Mul(a.raw, b.raw)}; }
template <class T> HWY_INLINE Lanes<T> operator/(Lanes<T> a, Lanes<T> b) { return {hn::Div(a.raw, b.raw)}; }
template <class T> HWY_INLINE Lanes<T> lesser(Lanes<T> a, Lanes<T> b) { return {hn::Min(a.raw, b.raw)}; }
template <class T> HWY_INLINE Lanes<T> greater(Lanes<T> a, Lanes<T> b) { return {hn::Max(a.raw, b.raw)}; }
template <class T> HWY_INLINE Lanes<T> magnitude(Lanes<T> a) { return {hn::Abs(a.raw)}; }
// clang-format on

/// `a`, negated where `sign` has its sign bit set.
template <class T>
HWY_INLINE Lanes<T> signed_by(Lanes<T> a, Lanes<T> sign) {
    return {hn::Xor(a.raw, hn::And(sign.raw, hn::SignBit(Tag<T>())))};
}

template <class T>
HWY_INLINE Lanes<T> mul_add(Lanes<T> a, Lanes<T> b, Lanes<T> c) {
    return {hn::MulAdd(a.raw, b.raw, c.raw)};
}

template <class T>
HWY_INLINE Lanes<T> mul_sub(Lanes<T> a, Lanes<T> b, Lanes<T> c) {
    return {hn::MulSub(a.raw, b.raw, c.raw)};
}

HWY_INLINE double lesser(double a, double b) { return a < b ? a : b; }
HWY_INLINE double greater(double a, double b) { return a > b ? a : b; }
HWY_INLINE double magnitude(double a) { return std::fabs(a); }

HWY_INLINE double mul_add(double a, double b, double c) {
    constexpr bool can_fuse = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2;
    return can_fuse ? std::fma(a, b, c) : a * b + c;
}

// Choosing between two numbers rounds nothing, and is off by no more than the worse of them.
constexpr ErrorBound greater(ErrorBound a, ErrorBound b) {
    return {a.magnitude > b.magnitude ? a.magnitude : b.magnitude, a.error > b.error ? a.error : b.error};
}
constexpr ErrorBound lesser(ErrorBound a, ErrorBound b) { return greater(a, b); }
constexpr ErrorBound magnitude(ErrorBound a) { return a; }

template <class N>
HWY_INLINE constexpr N mul_add(N a, N b, N c) {
    return a * b + c;
}

template <class N>
HWY_INLINE constexpr N mul_sub(N a, N b, N c) {
    return mul_add(a, b, -c);
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
