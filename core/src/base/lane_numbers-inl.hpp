// In place of Highway's `Iota` and `FirstN`. Version 1.0 fills their vector on the stack, in a loop that g++
// runs at every call, and the load that follows must wait for each of those stores.
#if defined(GRAZE_BASE_LANE_NUMBERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_BASE_LANE_NUMBERS_INL
#undef GRAZE_BASE_LANE_NUMBERS_INL
#else
#define GRAZE_BASE_LANE_NUMBERS_INL
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace graze::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class T, std::size_t Size>
inline constexpr std::array<T, Size> numbers_below = [] {
    std::array<T, Size> numbers{};
    std::iota(numbers.begin(), numbers.end(), T{0});
    return numbers;
}();

/// `first`, `first` + 1, and so on.
template <class Tag, class Number>
HWY_INLINE hn::Vec<Tag> lane_numbers(Tag tag, Number first) {
    using T = hn::TFromD<Tag>;
    return hn::Add(hn::LoadU(tag, numbers_below<T, hn::MaxLanes(Tag())>.data()),
                   hn::Set(tag, static_cast<T>(first)));
}

/// The count may pass the number of lanes.
template <class Tag>
HWY_INLINE hn::Mask<Tag> first_lanes(Tag tag, std::size_t count) {
    const hn::RebindToSigned<Tag> whole;
    const auto end = static_cast<hn::TFromD<decltype(whole)>>(std::min(count, hn::Lanes(tag)));
    return hn::RebindMask(tag, hn::Lt(lane_numbers(whole, 0), hn::Set(whole, end)));
}

}  // namespace graze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
