#include "core/src/broadphase/grid/grid_table.hpp"

#include <bit>
#include <numeric>

namespace graze::broadphase {
namespace {

/// Where a box lies along one axis, in steps.
struct CellSteps {
    std::uint64_t min;
    std::uint64_t max;
    bool fits;

    std::uint32_t first_cell() const { return static_cast<std::uint32_t>(min >> step_bits); }
};

class CellQuantizer {
public:
    explicit CellQuantizer(AxisPlan axis)
        : origin_(axis.origin), steps_per_unit_((1 << step_bits) / axis.cell) {}

    CellSteps quantize(double min, double max) const {
        const double low = (min - origin_) * steps_per_unit_;
        const double high = (max - origin_) * steps_per_unit_;
        const std::uint64_t first = rounded(low);
        const std::uint64_t last = rounded(high);
        return {
            first, last,
            -farthest < low && high < farthest && (last >> step_bits) - (first >> step_bits) < max_cell_span};
    }

private:
    static constexpr double farthest = max_cell_distance * (1 << step_bits);

    /// The nearest integer plus a constant. Doubles near 1.5·2⁵² are the integers, and so are their bits.
    static std::uint64_t rounded(double steps) { return std::bit_cast<std::uint64_t>(steps + 0x1.8p52); }

    double origin_;
    double steps_per_unit_;
};

std::uint16_t wrapped(std::uint64_t steps) { return static_cast<std::uint16_t>(steps); }

}  // namespace

void GridTable::start(const GridPlan& plan) {
    plan_ = plan;
    entries_.clear();
}

std::size_t GridTable::enter(std::span<const Box> boxes, std::span<std::uint32_t> chosen,
                             std::uint32_t marks) {
    const GridPlan plan = plan_;
    const CellQuantizer across(plan.x);
    const CellQuantizer up(plan.y);
    multi_cell_.clear();
    std::uint32_t* multi_cell = multi_cell_.room_for(chosen.size());
    GridEntry* const entries = entries_.room_for(chosen.size());
    const std::size_t earlier = entries_.size();

    // Whether a box covers several cells cannot be predicted, so that is only noted here, without a branch.
    std::size_t fitted = 0;
    for (std::uint32_t& id : chosen) {
        const CellSteps x = across.quantize(boxes[id].min.x, boxes[id].max.x);
        const CellSteps y = up.quantize(boxes[id].min.y, boxes[id].max.y);
        if (!x.fits || !y.fits) continue;
        entries[fitted] = {wrapped(x.min),
                           wrapped(y.min),
                           wrapped(x.max),
                           wrapped(y.max),
                           id,
                           plan.bucket(x.first_cell(), y.first_cell()) << GridEntry::mark_bits | marks};
        *multi_cell = static_cast<std::uint32_t>(earlier + fitted);
        multi_cell += static_cast<int>(((x.min ^ x.max) | (y.min ^ y.max)) >> step_bits != 0);
        std::swap(id, chosen[fitted++]);
    }
    entries_.keep_until(entries + fitted);
    multi_cell_.keep_until(multi_cell);

    for (const std::uint32_t index : multi_cell_.items()) enter_further_cells(entries_.items()[index]);
    return fitted;
}

void GridTable::enter_further_cells(GridEntry first) {
    const unsigned columns = first.more_columns() + 1;
    const unsigned cells = columns * (first.more_rows() + 1);
    GridEntry* entry = entries_.room_for(cells);
    for (unsigned cell = 1; cell < cells; ++cell, ++entry) {
        const unsigned column = cell % columns;
        const unsigned row = cell / columns;
        const std::uint32_t began =
            (column > 0 ? GridEntry::began_left : 0) | (row > 0 ? GridEntry::began_below : 0);
        *entry = first;
        entry->bucket_and_marks =
            plan_.bucket(first.bucket() + column, row) << GridEntry::mark_bits | first.marks() | began;
    }
    entries_.keep_until(entry);
}

void GridTable::sort_by_bucket() {
    bucket_ends_.assign(plan_.bucket_count, 0);
    for (const GridEntry& entry : entries_.items()) ++bucket_ends_[entry.bucket()];
    std::exclusive_scan(bucket_ends_.begin(), bucket_ends_.end(), bucket_ends_.begin(), std::uint32_t{0});

    GridEntry* const sorted = sorted_.reset(entries_.size()).data();
    for (const GridEntry& entry : entries_.items()) sorted[bucket_ends_[entry.bucket()]++] = entry;
}

}  // namespace graze::broadphase
