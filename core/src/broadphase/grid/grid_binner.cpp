// Most boxes are near the origin and cover at most two cells each way. Those are entered a vector at a time,
// and the rest one by one.
//
// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include "core/src/broadphase/grid/grid_binner.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/broadphase/grid/grid_binner.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/src/broadphase/packing-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {
namespace {

constexpr std::size_t most_lanes = 16;
using Tag = hn::CappedTag<std::int32_t, most_lanes>;
using Ints = hn::Vec<Tag>;
using WordTag = hn::RebindToUnsigned<Tag>;
using Words = hn::Vec<WordTag>;

/// So many boxes stay in the first cache from their check to their entries.
constexpr std::size_t piece_size = 256;

/// Some boxes of a piece, by their numbers in it.
struct Selection {
    std::array<std::int32_t, piece_size + most_lanes> numbers;
    std::size_t count = 0;

    HWY_INLINE void add(hn::Mask<Tag> chosen, Ints all) {
        const Packing<Tag> packing(chosen);
        hn::StoreU(packing(all), Tag(), &numbers[count]);
        count += packing.count();
    }

    std::span<const std::int32_t> items() const { return {numbers.data(), count}; }
};

HWY_INLINE Words corner_of(Ints x, Ints y) {
    const WordTag tag;
    return hn::Or(hn::And(hn::BitCast(tag, x), hn::Set(tag, 0xFFFF)), hn::ShiftLeft<16>(hn::BitCast(tag, y)));
}

std::uint32_t wrapped_corner(std::int64_t x, std::int64_t y) {
    return (static_cast<std::uint32_t>(x) & 0xFFFF) | static_cast<std::uint32_t>(y) << 16;
}

class ChunkBinner {
public:
    ChunkBinner(const GridBinner::BinningInput& job, ReusedList<GridEntry>& entries)
        : job_(job), plan_(job.plan), entries_(entries) {}

    void enter(Range range, std::uint32_t marks) {
        for (std::size_t begin = range.begin; begin < range.end; begin += piece_size)
            enter_piece({begin, std::min(begin + piece_size, range.end)}, marks);
    }

private:
    void enter_piece(Range piece, std::uint32_t marks) {
        const std::span<const Box> boxes = load(piece);
        if (job_.validation == Validation::to_be_checked && !all_valid(boxes)) check_boxes(job_.order.boxes);
        quantize(boxes);

        GridEntry* const first = entries_.room_for(4 * boxes.size() + most_lanes);
        enter_first_cells(boxes.size(), marks, first);
        GridEntry* end = first + boxes.size();
        end = copy(wide_, first, plan_.cell(1, 0), GridEntry::began_left, end);
        end = copy(tall_, first, plan_.cell(0, 1), GridEntry::began_below, end);
        end = copy(wide_and_tall_, first, plan_.cell(1, 1), GridEntry::began_left | GridEntry::began_below,
                   end);
        for (std::size_t i = unusual_.count; i > 0; --i) first[unusual_.numbers[i - 1]] = *--end;
        entries_.keep_until(end);
        for (const std::int32_t i : unusual_.items()) enter_one(boxes[i], positions_[i], marks);
    }

    std::span<const Box> load(Range piece) {
        const auto [boxes, positions] = job_.order;
        if (positions.empty()) {
            const WordTag tag;
            for (std::size_t i = 0; i < piece.size(); i += hn::Lanes(tag))
                hn::StoreU(lane_numbers(tag, piece.begin + i), tag, &positions_[i]);
            coming_ = &boxes[std::min(piece.begin + 2 * piece_size, boxes.size() - piece.size())];
            return boxes.subspan(piece.begin, piece.size());
        }
        for (std::size_t i = 0; i < piece.size(); ++i) {
            positions_[i] = positions[piece.begin + i];
            gathered_[i] = boxes[positions_[i]];
        }
        coming_ = gathered_.data();
        return std::span(gathered_).first(piece.size());
    }

    /// As `GridPlan::quantize`, but clamped to 32 bits.
    void quantize(std::span<const Box> boxes) {
        const hn::CappedTag<double, 4> tag;
        const hn::Rebind<std::int32_t, decltype(tag)> whole;
        const std::array origin{plan_.x.origin, plan_.y.origin, plan_.x.origin, plan_.y.origin};
        const std::array scale{plan_.x.steps_a_unit, plan_.y.steps_a_unit, plan_.x.steps_a_unit,
                               plan_.y.steps_a_unit};
        const Box* const coming = coming_;
        GRAZE_UNROLL(4)
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            prefetch_for_later(coming + i);
            for (std::size_t lane = 0; lane < 4; lane += hn::Lanes(tag)) {
                const auto at = hn::LoadU(tag, reinterpret_cast<const double*>(&boxes[i]) + lane);
                const auto steps =
                    hn::Mul(hn::Sub(at, hn::LoadU(tag, &origin[lane])), hn::LoadU(tag, &scale[lane]));
                hn::StoreU(hn::DemoteTo(whole, steps), whole, &steps_[4 * i + lane]);
            }
        }
    }

    void enter_first_cells(std::size_t count, std::uint32_t marks, GridEntry* entries) {
        const Tag tag;
        const WordTag words;
        const Ints near = hn::Set(tag, plan_.near_steps);
        const Words stride = hn::Set(words, plan_.stride);
        wide_.count = tall_.count = wide_and_tall_.count = unusual_.count = 0;
        for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
            Ints min_x;
            Ints min_y;
            Ints max_x;
            Ints max_y;
            hn::LoadInterleaved4(tag, &steps_[4 * i], min_x, min_y, max_x, max_y);
            const Ints column = hn::ShiftRight<step_bits>(min_x);
            const Ints row = hn::ShiftRight<step_bits>(min_y);
            const Words cell = hn::Add(hn::BitCast(words, column), hn::Mul(hn::BitCast(words, row), stride));
            hn::StoreInterleaved4(corner_of(min_x, min_y), corner_of(max_x, max_y),
                                  hn::LoadU(words, &positions_[i]),
                                  hn::Or(hn::ShiftLeft<GridEntry::mark_bits>(cell), hn::Set(words, marks)),
                                  words, reinterpret_cast<std::uint32_t*>(entries + i));

            const Ints more_columns = hn::Sub(hn::ShiftRight<step_bits>(max_x), column);
            const Ints more_rows = hn::Sub(hn::ShiftRight<step_bits>(max_y), row);
            const auto is_near =
                hn::And(hn::Gt(hn::Min(min_x, min_y), hn::Neg(near)), hn::Lt(hn::Max(max_x, max_y), near));
            const auto real = first_lanes(tag, count - i);
            const auto usual =
                hn::And(hn::And(real, is_near), hn::Lt(hn::Or(more_columns, more_rows), hn::Set(tag, 2)));
            const auto wide = hn::And(usual, hn::Gt(more_columns, hn::Zero(tag)));
            const auto tall = hn::And(usual, hn::Gt(more_rows, hn::Zero(tag)));
            const Ints numbers = lane_numbers(tag, i);
            wide_.add(wide, numbers);
            tall_.add(tall, numbers);
            wide_and_tall_.add(hn::And(wide, tall), numbers);
            if (!hn::AllFalse(tag, hn::AndNot(usual, real))) unusual_.add(hn::AndNot(usual, real), numbers);
        }
    }

    static GridEntry* copy(const Selection& chosen, const GridEntry* first, std::uint32_t cells_on,
                           std::uint32_t marks, GridEntry* out) {
        for (const std::int32_t i : chosen.items()) {
            *out = first[i];
            out++->cell_and_marks += cells_on << GridEntry::mark_bits | marks;
        }
        return out;
    }

    void enter_one(const Box& box, std::uint32_t position, std::uint32_t marks) {
        const CellBox steps = plan_.quantize(box);
        if (!steps.fits()) {
            job_.misfits[position] = 1;
            return job_.has_misfits.store(true, std::memory_order_relaxed);
        }
        const auto [x, y] = steps;
        if (std::min(x.min, y.min) <= -plan_.near_steps || std::max(x.max, y.max) >= plan_.near_steps)
            marks |= GridEntry::far_out;
        GridEntry* out = entries_.room_for(std::size_t{max_cell_span} * max_cell_span);
        for (std::uint32_t row = 0; row <= y.more_cells(); ++row) {
            for (std::uint32_t column = 0; column <= x.more_cells(); ++column) {
                const std::uint32_t cell = plan_.cell(x.first_cell() + column, y.first_cell() + row);
                const std::uint32_t began =
                    (column > 0 ? GridEntry::began_left : 0) | (row > 0 ? GridEntry::began_below : 0);
                *out++ = {wrapped_corner(x.min, y.min), wrapped_corner(x.max, y.max), position,
                          cell << GridEntry::mark_bits | marks | began};
            }
        }
        entries_.keep_until(out);
    }

    const GridBinner::BinningInput& job_;
    GridPlan plan_;
    ReusedList<GridEntry>& entries_;
    const Box* coming_ = nullptr;  ///< As many boxes as the piece has, which will be needed later.
    std::array<Box, piece_size> gathered_;
    std::array<std::uint32_t, piece_size> positions_{};
    alignas(64) std::array<std::int32_t, 4 * piece_size> steps_{};
    Selection wide_;
    Selection tall_;
    Selection wide_and_tall_;
    Selection unusual_;
};

}  // namespace

/// The sort is stable, so in each bucket the entries from finer grids stay last.
void make_grid_entries(const GridBinner::BinningInput& job, Range range, ReusedList<GridEntry>& entries) {
    const std::size_t border = std::clamp(job.own, range.begin, range.end);
    ChunkBinner binner(job, entries);
    binner.enter({range.begin, border}, 0);
    binner.enter({border, range.end}, GridEntry::from_finer_grid);
}

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broadphase {

HWY_EXPORT(make_grid_entries);

bool GridBinner::bin(const BinningInput& job, Range range, BinChunk<GridEntry>& chunk) {
    unsorted_.clear();
    HWY_DYNAMIC_DISPATCH(make_grid_entries)(job, range, unsorted_);
    const std::uint32_t bins = job.plan.bucket_count >> job.bin_bits;
    const auto bin_at = [entries = unsorted_.items().data(), bins,
                         shift = GridEntry::mark_bits + job.bin_bits](std::size_t i) {
        return entries[i].cell_and_marks >> shift & (bins - 1);
    };
    chunk.sort(unsorted_.items(), bin_at, bins, ranks_);
    return true;
}

}  // namespace graze::broadphase
#endif
