// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include "core/src/broadphase/strips/strip_dealer.hpp"

#include "core/src/broadphase/box_check.hpp"
#include "core/src/broadphase/radix_sort.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/broadphase/strips/strip_dealer.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/src/broadphase/packing-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::broad::HWY_NAMESPACE {
namespace {

using Tag = hn::CappedTag<std::int32_t, SweepColumns::block>;
using Ints = hn::Vec<Tag>;

/// So many boxes stay in the first cache from their check to their entries.
constexpr std::size_t piece_size = 256;

struct Piece {
    alignas(64) std::array<Steps, piece_size> steps{};
    std::array<std::int32_t, piece_size + SweepColumns::block> tall{};  ///< Those that reach a further strip.
    std::size_t tall_count = 0;
};

/// Makes each box's entry for its first strip, as `SweepEntry::of` does, and notes the tall ones.
void enter_first_strips(Piece& piece, Range boxes, std::size_t along, const Box* coming,
                        StripDealer::Hand& hand) {
    const Tag tag;
    const Ints ceiling = hn::Set(tag, SweepEntry::ceiling);
    SweepEntry* const entries = hand.entries.room_for(piece_size);
    std::uint32_t* const strips = hand.strips.room_for(piece_size);
    std::size_t tall_count = 0;
    for (std::size_t i = 0; i < boxes.size(); i += hn::Lanes(tag)) {
        Ints start;
        Ints low;
        Ints end;
        Ints high;
        hn::LoadInterleaved4(tag, reinterpret_cast<const std::int32_t*>(&piece.steps[i]), start, low, end,
                             high);
        if (along == 1) {
            std::swap(start, low);
            std::swap(end, high);
        }
        const Ints top = hn::Sub(high, hn::AndNot(ceiling, low));
        const Ints across = hn::Or(hn::ShiftLeft<16>(hn::And(low, ceiling)), hn::Min(top, ceiling));
        const Ints number = hn::Add(hn::Iota(tag, 0), hn::Set(tag, static_cast<std::int32_t>(i)));
        const Ints box = hn::Add(number, hn::Set(tag, static_cast<std::int32_t>(boxes.begin)));
        hn::StoreInterleaved4(start, end, across, box, tag, reinterpret_cast<std::int32_t*>(entries + i));
        hn::StoreU(hn::ShiftRight<across_bits>(low), tag, reinterpret_cast<std::int32_t*>(strips + i));

        const Packing<Tag> tall(
            hn::And(hn::Gt(top, ceiling), hn::FirstN(tag, std::min(boxes.size() - i, hn::Lanes(tag)))));
        hn::StoreU(tall(number), tag, &piece.tall[tall_count]);
        tall_count += tall.count();
#pragma GCC unroll 8
        for (std::size_t k = 0; k < hn::Lanes(tag); k += 2)
            __builtin_prefetch(coming + std::min(i + k, boxes.size()), 0, 2);
    }
    piece.tall_count = tall_count;
    hand.entries.keep_until(entries + boxes.size());
    hand.strips.keep_until(strips + boxes.size());
}

void enter_further_strips(const Steps& steps, std::uint32_t box, std::size_t along, StripDealer::Hand& hand) {
    const std::int32_t first = steps.min[1 - along] >> across_bits;
    const std::int32_t last = steps.max[1 - along] >> across_bits;
    SweepEntry* entry = hand.entries.room_for(last - first);
    std::uint32_t* strips = hand.strips.room_for(last - first);
    for (std::int32_t strip = first + 1; strip <= last; ++strip) {
        *entry++ = SweepEntry::of(steps, along, strip << across_bits, box);
        *strips++ = strip;
    }
    hand.entries.keep_until(entry);
    hand.strips.keep_until(strips);
}

}  // namespace

Dealt make_entries(std::span<const Box> boxes, Range range, Trust trust, const SweepPlan& plan,
                   StripDealer::Hand& hand) {
    const std::size_t most_entries = 4 * (range.size() + plan.strips);
    Piece piece;
    for (std::size_t begin = range.begin; begin < range.end; begin += piece_size) {
        const std::span<const Box> some = boxes.subspan(begin, std::min(piece_size, range.end - begin));
        if (trust == Trust::to_be_checked && !all_valid(some)) return Dealt::bad_box;
        measure(plan.rulers, some, piece.steps.data());

        const Box* const coming = &boxes[std::min(begin + 2 * piece_size, boxes.size() - some.size())];
        enter_first_strips(piece, {begin, begin + some.size()}, plan.along, coming, hand);
        for (const std::int32_t i : std::span(piece.tall).first(piece.tall_count)) {
            enter_further_strips(piece.steps[i], static_cast<std::uint32_t>(begin + i), plan.along, hand);
            if (hand.entries.size() > most_entries) return Dealt::too_many_copies;
        }
    }
    return Dealt::all;
}

}  // namespace graze::broad::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broad {

HWY_EXPORT(make_entries);

Dealt StripDealer::deal(std::span<const Box> boxes, Range range, Trust trust, const SweepPlan& plan,
                        StripChunk& chunk) {
    hand_.entries.clear();
    hand_.strips.clear();
    const Dealt outcome = HWY_DYNAMIC_DISPATCH(make_entries)(boxes, range, trust, plan, hand_);
    if (outcome != Dealt::all) return outcome;

    const std::size_t count = hand_.entries.size();
    const auto strip_of = [strips = hand_.strips.items().data()](std::size_t i) { return strips[i]; };
    counting_sort<SweepEntry>(hand_.entries.items(), strip_of, chunk.starts.reset(plan.strips + 1),
                              ranks_.reset(count).data(), chunk.entries.reset(count).data());
    return Dealt::all;
}

}  // namespace graze::broad
#endif
