#pragma once

#include <span>
#include <vector>

#include "core/src/base/workers.hpp"
#include "core/src/broadphase/buffer.hpp"
#include "core/src/broadphase/grid/grid_entry.hpp"
#include "core/src/broadphase/grid/grid_plan.hpp"

namespace graze::broadphase {

/// The visits of boxes to cells, in one flat array that a counting sort orders by bucket.
class GridTable {
public:
    void start(const GridPlan& plan);

    /// Enters those of the `chosen` boxes that fit, with these marks. Moves the others to the end of
    /// `chosen`, and returns how many fitted.
    std::size_t enter(std::span<const Box> boxes, std::span<std::uint32_t> chosen, std::uint32_t marks);

    void sort_by_bucket();

    /// Calls `visit` with each bucket of two or more entries, in one of `shares` parts of the sorted table.
    template <class Visit>
    void for_each_bucket(std::size_t share, std::size_t shares, const Visit& visit) const {
        const Range buckets = share_of(bucket_ends_.size(), share, shares);
        std::uint32_t begin = buckets.begin == 0 ? 0 : bucket_ends_[buckets.begin - 1];
        for (const std::uint32_t end : std::span(bucket_ends_).subspan(buckets.begin, buckets.size())) {
            if (end - begin > 1) visit(sorted_.items().subspan(begin, end - begin));
            begin = end;
        }
    }

private:
    void enter_further_cells(GridEntry first);

    GridPlan plan_;
    Buffer<GridEntry> entries_;
    Buffer<std::uint32_t> multi_cell_;  ///< The entries of boxes that cover more than one cell.
    Buffer<GridEntry> sorted_;
    std::vector<std::uint32_t> bucket_ends_;
};

}  // namespace graze::broadphase
