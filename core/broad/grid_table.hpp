#pragma once

#include <span>
#include <vector>

#include "core/broad/buffer.hpp"
#include "core/broad/grid_entry.hpp"
#include "core/broad/grid_plan.hpp"

namespace graze::broad {

/// The visits of boxes to cells, in one flat array that a counting sort orders by bucket.
class GridTable {
public:
    void start(const GridPlan& plan);

    /// Enters those of the `chosen` boxes that fit, with these marks. Moves the others to the end of
    /// `chosen`, and returns how many fitted.
    std::size_t enter(std::span<const Box> boxes, std::span<std::uint32_t> chosen, std::uint32_t marks);

    /// Calls `visit` with each bucket of two or more entries, in the order in which they were entered.
    template <class Visit>
    void for_each_bucket(const Visit& visit) {
        const GridEntry* sorted = sort_by_bucket();
        std::uint32_t begin = 0;
        for (const std::uint32_t end : bucket_ends_) {
            if (end - begin > 1) visit(std::span(sorted + begin, sorted + end));
            begin = end;
        }
    }

private:
    void enter_further_cells(GridEntry first);
    const GridEntry* sort_by_bucket();

    GridPlan plan_;
    Buffer<GridEntry> entries_;
    Buffer<std::uint32_t> sprawling_;  ///< The entries of boxes that cover more than one cell.
    Buffer<GridEntry> sorted_;
    std::vector<std::uint32_t> bucket_ends_;
};

}  // namespace graze::broad
