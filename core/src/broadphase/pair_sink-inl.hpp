// Included once an instruction set, after highway.h.
#if defined(GRAZE_BROADPHASE_PAIR_SINK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_BROADPHASE_PAIR_SINK_INL
#undef GRAZE_BROADPHASE_PAIR_SINK_INL
#else
#define GRAZE_BROADPHASE_PAIR_SINK_INL
#endif

#include <array>
#include <cstdint>

#include <hwy/highway.h>

#include <graze/broadphase.hpp>

#include "core/src/broadphase/packing-inl.hpp"
#include "core/src/broadphase/reused_list.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {

inline constexpr std::size_t most_lanes = 16;
using IdTag = hn::CappedTag<std::uint32_t, most_lanes>;
using Ids = hn::Vec<IdTag>;

/// Takes pairs a vector at a time, without branching on which lanes hold one.
class PairSink {
public:
    /// Where the next pair goes. The caller holds it, so that it stays in a register.
    using Cursor = std::size_t;

    static constexpr Cursor full = 512;
    static constexpr std::size_t adds_past_full = 4;

    HWY_INLINE void add(Cursor& cursor, Packing<IdTag> chosen, Ids a, Ids b) {
        hn::StoreU(chosen(a), IdTag(), a_.data() + cursor);
        hn::StoreU(chosen(b), IdTag(), b_.data() + cursor);
        cursor += chosen.count();
    }

    /// Moves the `count` pairs that it holds to the list, each in order. Due once the cursor reaches `full`.
    HWY_NOINLINE void drain(Cursor count, ReusedList<BoxPair>& pairs) {
        static_assert(sizeof(BoxPair) == 2 * sizeof(std::uint32_t));
        const IdTag tag;
        BoxPair* const out = pairs.room_for(count + most_lanes);
        for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
            const Ids a = hn::LoadU(tag, a_.data() + i);
            const Ids b = hn::LoadU(tag, b_.data() + i);
            hn::StoreInterleaved2(hn::Min(a, b), hn::Max(a, b), tag,
                                  reinterpret_cast<std::uint32_t*>(out + i));
        }
        pairs.keep_until(out + count);
    }

private:
    alignas(64) std::array<std::uint32_t, full + (adds_past_full + 1) * most_lanes> a_;
    alignas(64) std::array<std::uint32_t, full + (adds_past_full + 1) * most_lanes> b_;
};

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
