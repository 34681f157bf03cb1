// A shape has a disc about its origin that holds it, and one that it holds (`Form::inradius`). No turn moves
// them, so one distance settles many pairs of any kinds. These take one pair, or a pair a lane.
#if defined(GRAZE_FILTER_ORIGIN_DISCS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_ORIGIN_DISCS_INL
#undef GRAZE_FILTER_ORIGIN_DISCS_INL
#else
#define GRAZE_FILTER_ORIGIN_DISCS_INL
#endif

#include "core/src/filter/xy-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

/// Each square is off by less than 8u of itself, but for what an inradius has to spare. The floor covers
/// underflow.
template <class N>
HWY_INLINE N surely_above(N square) {
    constexpr double factor = 1 + 0x1p-48;
    constexpr double floor = 0x1p-900;
    if constexpr (std::is_same_v<N, double>) {
        return mul_add(square, factor, floor);
    } else {
        return mul_add(square, all(factor), all(floor));
    }
}

/// `way` leads from one origin to the other.
template <class N>
HWY_INLINE auto inner_discs_overlap(Xy<N> way, N inradii) {
    return inradii * magnitude(inradii) > surely_above(dot(way, way));
}

template <class N>
HWY_INLINE auto outer_discs_miss(Xy<N> way, N radii) {
    return dot(way, way) > surely_above(radii * radii);
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
