// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include "core/src/broadphase/sap/sorted_scan.hpp"

#include <limits>

#include "core/src/base/counts.hpp"
#include "core/src/numeric/box.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/broadphase/sap/sorted_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/src/broadphase/pair_sink-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {
namespace {

using View = ScanColumns::View;
using Tag = hn::RebindToSigned<IdTag>;
using Ints = hn::Vec<Tag>;
static_assert(ScanColumns::block == most_lanes);

/// An entry in each lane. SVE's vectors cannot be members, so it refers to them.
struct Entries {
    const Ints& start;
    const Ints& end;
    const Ints& bottom;
    const Ints& top;
    const Ids& box;
};

HWY_INLINE Ids boxes_from(const View& view, std::size_t row) { return hn::LoadU(IdTag(), view.box + row); }

/// By how many steps they overlap the entries from a row on. Negative if they are apart, or if both began in
/// an earlier strip.
HWY_INLINE Ints depth_of(const Entries& own, const View& view, std::size_t row) {
    const Tag tag;
    const Ints bottom = hn::Max(own.bottom, hn::LoadU(tag, view.bottom + row));
    const Ints along = hn::Sub(hn::Min(own.end, hn::LoadU(tag, view.end + row)),
                               hn::Max(own.start, hn::LoadU(tag, view.start + row)));
    const Ints across = hn::Sub(hn::Min(own.top, hn::LoadU(tag, view.top + row)), bottom);
    return hn::OrAnd(hn::Min(along, across), bottom, hn::SignBit(tag));
}

HWY_INLINE Packing<IdTag> sure_lanes(Ints depth) {
    return Packing<IdTag>(hn::RebindMask(IdTag(), hn::Gt(depth, hn::Zero(Tag()))));
}

HWY_INLINE Packing<IdTag> tied_lanes(Ints depth) {
    return Packing<IdTag>(hn::RebindMask(IdTag(), hn::Eq(depth, hn::Zero(Tag()))));
}

HWY_INLINE bool any_tied(Ints depth) { return !hn::AllFalse(Tag(), hn::Eq(depth, hn::Zero(Tag()))); }

/// Zero where either is.
HWY_INLINE Ints nearer_zero(Ints a, Ints b) {
    return hn::BitCast(Tag(), hn::Min(hn::BitCast(IdTag(), a), hn::BitCast(IdTag(), b)));
}

/// Most boxes reach only a few entries on, too few to fill a vector. So a block of rows meets the same block
/// shifted by one, by two and so on, while most of them reach that far. The rest are finished one by one.
class Scanner {
public:
    Scanner(const View& view, std::span<const Box> boxes, ScanBudget& budget, FoundPairs& found)
        : view_(view), boxes_(boxes.data()), budget_(budget), found_(found) {}

    bool run(Range rows) {
        const std::size_t end = std::min(rows.end, view_.count);
        for (std::size_t begin = rows.begin; begin < end && may_go_on(); begin += batch) {
            scan_blocks({begin, std::min(begin + batch, end)});
            finish_rows();
        }
        keep_sure(sure_count_);
        settle_ties();
        return may_go_on();
    }

private:
    static constexpr std::size_t batch = 256;
    static constexpr std::size_t shifts_a_round = 4;

    /// Giving up is final: pairs that are drained later refill the budget, but rows have been skipped by
    /// then.
    HWY_INLINE bool may_go_on() {
        gave_up_ |= budget_.left < 0;
        return !gave_up_;
    }

    void scan_blocks(Range rows) {
        const Tag tag;
        const std::size_t lanes = hn::Lanes(tag);
        const View view = view_;
        PairSink::Cursor sure = sure_count_;
        std::size_t unfinished = 0;
        for (std::size_t row = rows.begin; row < rows.end && may_go_on(); row += lanes) {
            const Entries block{hn::LoadU(tag, view.start + row), hn::LoadU(tag, view.end + row),
                                hn::LoadU(tag, view.bottom + row), hn::LoadU(tag, view.top + row),
                                boxes_from(view, row)};
            const Ints beyond = hn::Add(hn::Or(block.end, hn::Set(tag, view.slack)), hn::Set(tag, 1));
            std::size_t next = row + 1;
            hn::Mask<Tag> reaching;
            do {
                meet_round(block, view, next, sure);
                next += shifts_a_round;
                make_room(sure);
                reaching = hn::Lt(hn::LoadU(tag, view.start + next), beyond);
            } while (4 * hn::CountTrue(tag, reaching) > lanes);
            spend((next - row - 1) * lanes);

            const Ints numbers = lane_numbers(tag, row);
            hn::StoreU(Packing<Tag>(reaching)(numbers), tag, &unfinished_rows_[unfinished]);
            hn::StoreU(hn::Set(tag, static_cast<std::int32_t>(next - row)), tag, &next_shifts_[unfinished]);
            unfinished += hn::CountTrue(tag, reaching);
        }
        unfinished_ = unfinished;
        sure_count_ = sure;
    }

    void finish_rows() {
        const Tag tag;
        const View view = view_;
        PairSink::Cursor sure = sure_count_;
        for (std::size_t i = 0; i < unfinished_ && may_go_on(); ++i) {
            const std::size_t row = unfinished_rows_[i];
            const Entries one{hn::Set(tag, view.start[row]), hn::Set(tag, view.end[row]),
                              hn::Set(tag, view.bottom[row]), hn::Set(tag, view.top[row]),
                              hn::Set(IdTag(), view.box[row])};
            const std::int32_t reach = view.end[row] | view.slack;
            const std::size_t first = row + next_shifts_[i];
            std::size_t next = first;
            do {
                const Ids others = boxes_from(view, next);
                const Ints depth = depth_of(one, view, next);
                sure_.add(sure, sure_lanes(depth), one.box, others);
                if (HWY_UNLIKELY(any_tied(depth))) ties_.add(tie_count_, tied_lanes(depth), one.box, others);
                make_room(sure);
                next += hn::Lanes(tag);
            } while (view.start[next] <= reach);
            spend(next - first);
        }
        sure_count_ = sure;
    }

    /// All loads come before the stores, whose places depend on them; see `read_then_write`.
    HWY_INLINE void meet_round(const Entries& block, const View& view, std::size_t next,
                               PairSink::Cursor& sure) {
        static_assert(shifts_a_round == 4);
        const Ints depth0 = depth_of(block, view, next), depth1 = depth_of(block, view, next + 1),
                   depth2 = depth_of(block, view, next + 2), depth3 = depth_of(block, view, next + 3);
        const Ids other0 = boxes_from(view, next), other1 = boxes_from(view, next + 1),
                  other2 = boxes_from(view, next + 2), other3 = boxes_from(view, next + 3);
        sure_.add(sure, sure_lanes(depth0), block.box, other0);
        sure_.add(sure, sure_lanes(depth1), block.box, other1);
        sure_.add(sure, sure_lanes(depth2), block.box, other2);
        sure_.add(sure, sure_lanes(depth3), block.box, other3);

        if (HWY_LIKELY(!any_tied(nearer_zero(nearer_zero(depth0, depth1), nearer_zero(depth2, depth3)))))
            return;
        ties_.add(tie_count_, tied_lanes(depth0), block.box, other0);
        ties_.add(tie_count_, tied_lanes(depth1), block.box, other1);
        ties_.add(tie_count_, tied_lanes(depth2), block.box, other2);
        ties_.add(tie_count_, tied_lanes(depth3), block.box, other3);
    }

    HWY_INLINE void make_room(PairSink::Cursor& sure) {
        static_assert(shifts_a_round <= PairSink::adds_past_full);
        if (HWY_UNLIKELY(sure >= PairSink::full)) keep_sure(std::exchange(sure, 0));
        if (HWY_UNLIKELY(tie_count_ >= PairSink::full)) settle_ties();
    }

    HWY_INLINE void spend(std::size_t comparisons) {
        exact::count(&exact::Counts::boxes, comparisons);
        budget_.left -= static_cast<std::int64_t>(comparisons);
    }

    void keep_sure(PairSink::Cursor count) {
        sure_.drain(count, found_);
        budget_.left += ScanBudget::a_pair * static_cast<std::int64_t>(count);
        gave_up_ |= found_.overflows();
    }

    HWY_NOINLINE void settle_ties() {
        const std::size_t earlier = found_.size();
        ties_.drain(tie_count_, found_);
        const std::span<BoxPair> tied = found_.items().subspan(earlier);
        BoxPair* out = tied.data();
        for (const BoxPair pair : tied) {
            *out = pair;
            out += static_cast<int>(exact::overlap(boxes_[pair.first], boxes_[pair.second]));
        }
        found_.keep_until(out);
        exact::count(&exact::Counts::boxes, tie_count_);
        budget_.left += ScanBudget::a_pair * (out - tied.data()) - ScanBudget::a_tie * std::ssize(tied);
        tie_count_ = 0;
        gave_up_ |= found_.overflows();
    }

    PairSink sure_;
    PairSink ties_;
    std::array<std::int32_t, batch + most_lanes> unfinished_rows_;
    std::array<std::int32_t, batch + most_lanes> next_shifts_;
    PairSink::Cursor sure_count_ = 0;
    PairSink::Cursor tie_count_ = 0;
    std::size_t unfinished_ = 0;
    bool gave_up_ = false;
    const View& view_;
    const Box* boxes_;
    ScanBudget& budget_;
    FoundPairs& found_;
};

}  // namespace

void fill_columns(const ScanEntry* entries, const View& columns) {
    const Tag tag;
    const View view = columns;
    for (std::size_t row = 0; row < view.count; row += hn::Lanes(tag)) {
        Ints start;
        Ints end;
        Ints across;
        Ints box;
        hn::LoadInterleaved4(tag, reinterpret_cast<const std::int32_t*>(entries + row), start, end, across,
                             box);
        hn::Store(start, tag, view.start + row);
        hn::Store(end, tag, view.end + row);
        hn::Store(hn::ShiftRight<16>(across), tag, view.bottom + row);
        hn::Store(hn::And(across, hn::Set(tag, 0xFFFF)), tag, view.top + row);
        hn::Store(hn::BitCast(IdTag(), box), IdTag(), view.box + row);
    }
    // Past the end come entries that start after every other, and meet nothing.
    for (std::size_t row = view.count; row < view.count + 2 * most_lanes; row += hn::Lanes(tag)) {
        hn::StoreU(hn::Set(tag, std::numeric_limits<std::int32_t>::max()), tag, view.start + row);
        for (std::int32_t* const column : {view.end, view.bottom, view.top})
            hn::StoreU(hn::Zero(tag), tag, column + row);
    }
}

bool scan_sorted_rows(const View& view, Range rows, std::span<const Box> boxes, ScanBudget& budget,
                      FoundPairs& found) {
    return Scanner(view, boxes, budget, found).run(rows);
}

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broadphase {

HWY_EXPORT(fill_columns);
HWY_EXPORT(scan_sorted_rows);

void ScanColumns::load(std::span<const ScanEntry> sorted, int unsorted_bits) {
    const std::size_t pitch = (sorted.size() / block + 3) * block;
    std::int32_t* first = storage_.reset(5 * pitch + block).data();
    first += block - reinterpret_cast<std::uintptr_t>(first) / sizeof(*first) % block;  // To a cache line.
    view_ = {.count = sorted.size(),
             .start = first,
             .end = first + pitch,
             .bottom = first + 2 * pitch,
             .top = first + 3 * pitch,
             .box = reinterpret_cast<std::uint32_t*>(first + 4 * pitch),
             .slack = (1 << unsorted_bits) - 1};
    HWY_DYNAMIC_DISPATCH(fill_columns)(sorted.data(), view_);
}

bool scan_sorted(const ScanColumns& columns, Range rows, std::span<const Box> boxes, ScanBudget& budget,
                 FoundPairs& found) {
    return HWY_DYNAMIC_DISPATCH(scan_sorted_rows)(columns.view(), rows, boxes, budget, found);
}

}  // namespace graze::broadphase
#endif
