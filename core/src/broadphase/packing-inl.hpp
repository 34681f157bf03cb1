// Included once an instruction set, after highway.h.
#if defined(GRAZE_BROADPHASE_PACKING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_BROADPHASE_PACKING_INL
#undef GRAZE_BROADPHASE_PACKING_INL
#else
#define GRAZE_BROADPHASE_PACKING_INL
#endif

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <hwy/highway.h>

#include "core/src/base/lane_numbers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {

using namespace graze::HWY_NAMESPACE;

/// For each byte, the numbers of its set bits.
constexpr std::array<std::array<std::uint8_t, 8>, 256> list_set_bits() {
    std::array<std::array<std::uint8_t, 8>, 256> lists{};
    for (unsigned byte = 0; byte < lists.size(); ++byte) {
        for (unsigned bits = byte, i = 0; bits != 0; bits &= bits - 1)
            lists[byte][i++] = static_cast<std::uint8_t>(std::countr_zero(bits));
    }
    return lists;
}

inline constexpr auto set_bits = list_set_bits();

/// Moves the chosen 32-bit lanes of a vector to its front.
///
/// Without AVX-512, Highway 1.0's `Compress` looks in a local table, which g++ copies to the stack on every
/// call. That made a whole search four times slower.
template <class Tag>
class Packing {
public:
    HWY_INLINE explicit Packing(hn::Mask<Tag> chosen) { hn::StoreMaskBits(Tag(), chosen, bytes_.data()); }

    /// By a bit a lane. Bits past the last lane are ignored.
    HWY_INLINE explicit Packing(std::uint32_t bits)
        : bytes_{static_cast<std::uint8_t>(bits & all_lanes()),
                 static_cast<std::uint8_t>((bits & all_lanes()) >> 8)} {}

    HWY_INLINE std::size_t count() const { return hwy::PopCount(bytes_[0] | std::uint32_t{bytes_[1]} << 8); }

    HWY_INLINE hn::Vec<Tag> operator()(hn::Vec<Tag> lanes) const {
        const Tag tag;
        if constexpr (!HWY_HAVE_SCALABLE && (width == 4 || width == 8)) {
            const auto order = hn::LoadU(hn::Rebind<std::uint8_t, Tag>(), set_bits[bytes_[0]].data());
            return hn::TableLookupLanes(lanes, hn::IndicesFromVec(tag, hn::PromoteTo(tag, order)));
        } else {
            return hn::Compress(lanes, hn::LoadMaskBits(tag, bytes_.data()));
        }
    }

private:
    static constexpr std::size_t width = hn::MaxLanes(Tag());

    HWY_INLINE static std::uint32_t all_lanes() { return (1U << hn::Lanes(Tag())) - 1; }

    std::array<std::uint8_t, 8> bytes_{};
};

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
