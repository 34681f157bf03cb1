// Included once an instruction set, after highway.h.
#if defined(GRAZE_BROADPHASE_MATCHES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_BROADPHASE_MATCHES_INL
#undef GRAZE_BROADPHASE_MATCHES_INL
#else
#define GRAZE_BROADPHASE_MATCHES_INL
#endif

#include <array>
#include <bit>
#include <cstdint>

#include <hwy/highway.h>

#include "core/src/broadphase/packing-inl.hpp"
#include "core/src/broadphase/reused_list.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {

/// Where the sides of some boxes are, in steps modulo 2¹⁶.
struct BoxSides {
    const std::uint16_t* min_x;
    const std::uint16_t* min_y;
    const std::uint16_t* max_x;
    const std::uint16_t* max_y;
};

/// The sign is set in each lane whose box is apart from that of `others`, from number `first` on. That holds
/// for boxes that are less than 2¹⁵ steps apart; the rest may pass by chance.
template <class Tag, class Steps = hn::Vec<Tag>>
HWY_INLINE auto gaps(Tag tag, Steps min_x, Steps min_y, Steps max_x, Steps max_y, const BoxSides& others,
                     std::size_t first) {
    const Steps in_x = hn::Or(hn::Sub(hn::LoadU(tag, others.max_x + first), min_x),
                              hn::Sub(max_x, hn::LoadU(tag, others.min_x + first)));
    const Steps in_y = hn::Or(hn::Sub(hn::LoadU(tag, others.max_y + first), min_y),
                              hn::Sub(max_y, hn::LoadU(tag, others.min_y + first)));
    return hn::BitCast(hn::RebindToSigned<Tag>(), hn::Or(in_x, in_y));
}

/// Turns masks with a bit for each likely pair into a list of pairs.
///
/// The scans store every mask, empty or not, since a store whose place depends on a load holds back the later
/// loads; see `read_then_write`.
class Matches {
public:
    static constexpr std::size_t capacity = 2048;

    HWY_INLINE std::uint16_t* masks() { return masks_.data(); }

    /// For the first `count` masks, has `make(number of the mask, number of the bit, pair)` write the pair of
    /// each bit, and tell whether to keep it. Returns how many bits there were.
    ///
    /// It takes one bit from every mask in each pass. Emptying them one by one would mispredict most loops.
    template <class Make>
    HWY_INLINE std::size_t drain(std::size_t count, ReusedList<BoxPair>& pairs, Make make) {
        const Tag tag;
        count = pack(count, [&](std::size_t i) HWY_ATTR {
            const Words numbers = lane_numbers(tag, i);
            return hn::Or(hn::ShiftLeft<16>(numbers),
                          hn::PromoteTo(tag, hn::LoadU(hn::Rebind<std::uint16_t, Tag>(), &masks_[i])));
        });
        std::size_t bits = 0;
        while (count > 0) {
            BoxPair* out = pairs.room_for(count);
            for (std::size_t i = 0; i < count; ++i) {
                if (HWY_LIKELY(make(words_[i] >> 16, std::countr_zero(words_[i]), *out))) ++out;
            }
            pairs.keep_until(out);
            bits += count;
            count = pack(count, [&](std::size_t i) HWY_ATTR {
                const Words words = hn::LoadU(tag, &words_[i]);
                return hn::And(words, hn::Sub(words, hn::Set(tag, 1)));
            });
        }
        return bits;
    }

private:
    using Tag = hn::CappedTag<std::uint32_t, 16>;
    using Words = hn::Vec<Tag>;

    /// Keeps those of the words whose masks are not empty, and returns their number.
    template <class WordsAt>
    HWY_INLINE std::size_t pack(std::size_t count, const WordsAt& words_at) {
        const Tag tag;
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
            const Words words = words_at(i);
            const Packing<Tag> chosen(
                hn::AndNot(hn::Eq(hn::ShiftLeft<16>(words), hn::Zero(tag)), first_lanes(tag, count - i)));
            hn::StoreU(chosen(words), tag, &words_[kept]);
            kept += chosen.count();
        }
        return kept;
    }

    alignas(64) std::array<std::uint16_t, capacity> masks_;
    alignas(64) std::array<std::uint32_t, capacity> words_;  ///< A mask, and in the high half its number.
};

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
