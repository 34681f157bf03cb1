// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include "core/src/broadphase/strips/strip_binner.hpp"

#include "core/src/base/compiler.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/broadphase/strips/strip_binner.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/src/broadphase/packing-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {
namespace {

using Tag = hn::CappedTag<std::int32_t, ScanColumns::block>;
using Ints = hn::Vec<Tag>;

/// So many boxes stay in the first cache from their check to their entries.
constexpr std::size_t piece_size = 256;

struct Chunk {
    alignas(64) std::array<Steps, piece_size> steps{};
    std::array<std::int32_t, piece_size + ScanColumns::block> tall{};  ///< Those that reach a further strip.
    std::size_t tall_count = 0;
};

/// Makes each box's entry for its first strip, as `ScanEntry::of` does, and notes the tall ones.
void enter_first_strips(Chunk& piece, Range boxes, std::size_t along, const Box* coming,
                        StripBinner::Unsorted& unsorted) {
    const Tag tag;
    const Ints ceiling = hn::Set(tag, ScanEntry::ceiling);
    ScanEntry* const entries = unsorted.entries.room_for(piece_size);
    std::uint32_t* const strips = unsorted.strips.room_for(piece_size);
    std::size_t tall_count = 0;
    for (std::size_t i = 0; i < boxes.size(); i += hn::Lanes(tag)) {
        Ints min_x;
        Ints min_y;
        Ints max_x;
        Ints max_y;
        hn::LoadInterleaved4(tag, reinterpret_cast<const std::int32_t*>(&piece.steps[i]), min_x, min_y, max_x,
                             max_y);
        const Ints start = along == 0 ? min_x : min_y;
        const Ints low = along == 0 ? min_y : min_x;
        const Ints end = along == 0 ? max_x : max_y;
        const Ints high = along == 0 ? max_y : max_x;
        const Ints top = hn::Sub(high, hn::AndNot(ceiling, low));
        const Ints across = hn::Or(hn::ShiftLeft<16>(hn::And(low, ceiling)), hn::Min(top, ceiling));
        const Ints number = lane_numbers(tag, i);
        const Ints box = hn::Add(number, hn::Set(tag, static_cast<std::int32_t>(boxes.begin)));
        hn::StoreInterleaved4(start, end, across, box, tag, reinterpret_cast<std::int32_t*>(entries + i));
        hn::StoreU(hn::ShiftRight<across_bits>(low), tag, reinterpret_cast<std::int32_t*>(strips + i));

        const Packing<Tag> tall(hn::And(hn::Gt(top, ceiling), first_lanes(tag, boxes.size() - i)));
        hn::StoreU(tall(number), tag, &piece.tall[tall_count]);
        tall_count += tall.count();
        GRAZE_UNROLL(8)
        for (std::size_t k = 0; k < hn::Lanes(tag); k += 2)
            prefetch_for_later(coming + std::min(i + k, boxes.size()));
    }
    piece.tall_count = tall_count;
    unsorted.entries.keep_until(entries + boxes.size());
    unsorted.strips.keep_until(strips + boxes.size());
}

void enter_further_strips(const Steps& steps, std::uint32_t box, std::size_t along,
                          StripBinner::Unsorted& unsorted) {
    const std::int32_t first = steps.min[1 - along] >> across_bits;
    const std::int32_t last = steps.max[1 - along] >> across_bits;
    ScanEntry* entry = unsorted.entries.room_for(last - first);
    std::uint32_t* strips = unsorted.strips.room_for(last - first);
    for (std::int32_t strip = first + 1; strip <= last; ++strip) {
        *entry++ = ScanEntry::of(steps, along, strip << across_bits, box);
        *strips++ = strip;
    }
    unsorted.entries.keep_until(entry);
    unsorted.strips.keep_until(strips);
}

}  // namespace

bool make_entries(const StripBinner::BinningInput& job, Range range, StripBinner::Unsorted& unsorted) {
    const std::span<const Box> boxes = job.boxes;
    const ScanPlan& plan = job.plan;
    const std::size_t most_entries = 4 * (range.size() + plan.strips);
    Chunk piece;
    for (std::size_t begin = range.begin; begin < range.end; begin += piece_size) {
        const std::span<const Box> some = boxes.subspan(begin, std::min(piece_size, range.end - begin));
        if (job.validation == Validation::to_be_checked && !all_valid(some)) check_boxes(boxes);
        quantize(plan.quantizers, some, piece.steps.data());

        const Box* const coming = &boxes[std::min(begin + 2 * piece_size, boxes.size() - some.size())];
        enter_first_strips(piece, {begin, begin + some.size()}, plan.along, coming, unsorted);
        for (const std::int32_t i : std::span(piece.tall).first(piece.tall_count)) {
            enter_further_strips(piece.steps[i], static_cast<std::uint32_t>(begin + i), plan.along, unsorted);
            if (unsorted.entries.size() > most_entries) return false;
        }
    }
    return true;
}

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broadphase {

HWY_EXPORT(make_entries);

bool StripBinner::bin(const BinningInput& job, Range range, BinChunk<ScanEntry>& chunk) {
    unsorted_.entries.clear();
    unsorted_.strips.clear();
    if (!HWY_DYNAMIC_DISPATCH(make_entries)(job, range, unsorted_)) return false;
    const auto strip_of = [strips = unsorted_.strips.items().data()](std::size_t i) { return strips[i]; };
    chunk.sort(unsorted_.entries.items(), strip_of, job.plan.strips, ranks_);
    return true;
}

}  // namespace graze::broadphase
#endif
