// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include "core/src/broadphase/grid/grid_scan.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/src/base/compiler.hpp"
#include "core/src/base/counts.hpp"
#include "core/src/broadphase/pair_lists.hpp"
#include "core/src/numeric/box.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/broadphase/grid/grid_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/src/broadphase/grid/matches-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {
namespace {

using View = GridColumns::View;

using Tag = hn::CappedTag<std::uint16_t, scan_lanes>;
using Halves = hn::Vec<Tag>;

/// Of `cell_and_marks`, those that tell the buckets of a band apart.
constexpr std::uint16_t bucket_bits = (band_size - 1) << GridEntry::mark_bits;
/// Marks the places after the last entry.
constexpr std::uint16_t past_end = 0x8000;

/// Whether a side of one is at the same step as the opposite side of the other.
HWY_INLINE bool have_tie(const GridEntry& a, const GridEntry& b) {
    constexpr std::uint64_t ones = 0x0001'0001'0001'0001;
    const std::uint64_t differences = std::uint64_t{a.min ^ b.max} << 32 | (a.max ^ b.min);
    return ((differences - ones) & ~differences & ones << 15) != 0;
}

/// A block of rows meets the same block shifted by one, by two and so on, until all have left their buckets.
class BucketScanner {
public:
    BucketScanner(const View& view, std::span<const Box> boxes, ReusedList<BoxPair>& found)
        : view_(view), boxes_(boxes.data()), found_(found) {}

    std::size_t run(Range rows) {
        for (std::size_t row = rows.begin; row < rows.end; row += hn::Lanes(Tag()))
            scan_block(row, std::min(rows.end - row, hn::Lanes(Tag())));
        drain();
        return proposed_;
    }

private:
    static constexpr std::size_t shifts_a_round = 4;
    static constexpr std::size_t group_size = hn::MaxLanes(Tag());

    /// Up to 16 shifts of one block. Bit k of mask i pairs entry `row + i` with entry `column + i - k`.
    struct ShiftMasks {
        std::uint32_t row;
        std::uint32_t column;
    };

    HWY_INLINE void scan_block(std::size_t row, std::size_t count) {
        const Tag tag;
        const std::uint16_t* const lanes = view_.lanes;
        const std::size_t pitch = view_.pitch;
        const BoxSides sides{lanes, lanes + pitch, lanes + 2 * pitch, lanes + 3 * pitch};
        const std::uint16_t* const marks = lanes + 4 * pitch;
        const Halves min_x = hn::LoadU(tag, sides.min_x + row);
        const Halves min_y = hn::LoadU(tag, sides.min_y + row);
        const Halves max_x = hn::LoadU(tag, sides.max_x + row);
        const Halves max_y = hn::LoadU(tag, sides.max_y + row);

        // Another entry must be of the same bucket, and lack this one's exclusive marks. No entry matches a
        // lane that is not a row.
        const Halves own = hn::LoadU(tag, marks + row);
        const Halves bucket = hn::IfThenElse(first_lanes(tag, count), hn::And(own, hn::Set(tag, bucket_bits)),
                                             hn::Set(tag, GridEntry::far_out));
        const Halves compared =
            hn::OrAnd(hn::Set(tag, bucket_bits | past_end), own, hn::Set(tag, GridEntry::exclusive_marks));
        const auto reaches = [&](std::size_t column) HWY_ATTR {
            const Halves other =
                hn::And(hn::LoadU(tag, marks + column), hn::Set(tag, bucket_bits | past_end));
            return !hn::AllFalse(tag, hn::Eq(other, bucket));
        };

        std::size_t column = row + 1;
        for (bool goes_on = true; goes_on;) {
            Halves masks = hn::Zero(tag);
            for (std::size_t shifts = 0; shifts < 16 && goes_on; shifts += shifts_a_round) {
                GRAZE_UNROLL(4)
                for (std::size_t i = 0; i < shifts_a_round; ++i, ++column) {
                    const auto apart =
                        hn::ShiftRight<15>(gaps(tag, min_x, min_y, max_x, max_y, sides, column));
                    const auto may_pair = hn::Eq(hn::And(hn::LoadU(tag, marks + column), compared), bucket);
                    masks = hn::Sub(hn::Add(masks, masks),
                                    hn::AndNot(hn::BitCast(tag, apart), hn::VecFromMask(tag, may_pair)));
                }
                goes_on = reaches(column);
            }
            keep(masks, {static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(column - 1)});
        }
        exact::count(&exact::Counts::boxes, (column - row - 1) * count);
    }

    HWY_INLINE void keep(Halves masks, ShiftMasks group) {
        std::uint16_t* const out = matches_.masks() + group_count_ * group_size;
        hn::StoreU(masks, Tag(), out);
        std::fill(out + hn::Lanes(Tag()), out + group_size, 0);
        groups_[group_count_] = group;
        if (HWY_UNLIKELY(++group_count_ == groups_.size())) drain();
    }

    /// Boxes of one cell that overlap by a step do overlap.
    HWY_NOINLINE void drain() {
        const auto make = [entries = view_.entries.data(), groups = groups_.data(), boxes = boxes_](
                              std::size_t mask, std::size_t bit, BoxPair& pair) HWY_ATTR {
            const ShiftMasks group = groups[mask / group_size];
            const GridEntry& a = entries[group.row + mask % group_size];
            const GridEntry& b = entries[group.column + mask % group_size - bit];
            const bool is_sure = a.cell() == b.cell() && !have_tie(a, b) &&
                                 ((a.cell_and_marks | b.cell_and_marks) & GridEntry::far_out) == 0;
            pair = in_order(a.box, b.box);
            return HWY_LIKELY(is_sure) || exact::overlap(boxes[pair.first], boxes[pair.second]);
        };
        proposed_ += matches_.drain(std::exchange(group_count_, 0) * group_size, found_, make);
    }

    Matches matches_;
    std::array<ShiftMasks, Matches::capacity / group_size> groups_;
    std::size_t group_count_ = 0;
    std::size_t proposed_ = 0;
    const View& view_;
    const Box* boxes_;
    ReusedList<BoxPair>& found_;
};

}  // namespace

void fill_grid_columns(const View& columns) {
    const hn::CappedTag<std::uint32_t, 16> tag;
    const hn::Rebind<std::uint16_t, decltype(tag)> halves;
    const View view = columns;
    for (std::size_t i = 0; i < view.entries.size(); i += hn::Lanes(tag)) {
        hn::Vec<decltype(tag)> min;
        hn::Vec<decltype(tag)> max;
        hn::Vec<decltype(tag)> box;
        hn::Vec<decltype(tag)> marks;
        hn::LoadInterleaved4(tag, reinterpret_cast<const std::uint32_t*>(&view.entries[i]), min, max, box,
                             marks);
        std::uint16_t* const out = view.lanes + i;
        hn::StoreU(hn::TruncateTo(halves, min), halves, out);
        hn::StoreU(hn::TruncateTo(halves, hn::ShiftRight<16>(min)), halves, out + view.pitch);
        hn::StoreU(hn::TruncateTo(halves, max), halves, out + 2 * view.pitch);
        hn::StoreU(hn::TruncateTo(halves, hn::ShiftRight<16>(max)), halves, out + 3 * view.pitch);
        hn::StoreU(hn::TruncateTo(halves, hn::And(marks, hn::Set(tag, past_end - 1))), halves,
                   out + 4 * view.pitch);
    }
    std::fill_n(view.lanes + 4 * view.pitch + view.entries.size(), 2 * scan_lanes, past_end);
}

std::size_t scan_buckets(const View& view, Range rows, std::span<const Box> boxes,
                         ReusedList<BoxPair>& found) {
    return BucketScanner(view, boxes, found).run(rows);
}

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broadphase {

HWY_EXPORT(fill_grid_columns);
HWY_EXPORT(scan_buckets);

void GridColumns::load(std::span<const GridEntry> entries) {
    const std::size_t pitch = (entries.size() / scan_lanes + 3) * scan_lanes;
    view_ = {.entries = entries, .lanes = storage_.reset(5 * pitch).data(), .pitch = pitch};
    HWY_DYNAMIC_DISPATCH(fill_grid_columns)(view_);
}

std::size_t GridColumns::scan(Range rows, std::span<const Box> boxes, ReusedList<BoxPair>& found) const {
    return HWY_DYNAMIC_DISPATCH(scan_buckets)(view_, rows, boxes, found);
}

}  // namespace graze::broadphase
#endif
