#include "core/src/broadphase/grid/grid_bucket.hpp"

#include <bit>

#include "core/src/base/compiler.hpp"
#include "core/src/broadphase/pair_lists.hpp"

namespace graze::broadphase {
namespace {

/// Entries from a finer grid are already paired with each other, and so need no rows.
std::size_t count_own(Bucket bucket) {
    const auto is_own = [](const GridEntry& entry) {
        return (entry.marks() & GridEntry::from_finer_grid) == 0;
    };
    return is_own(bucket.back()) ? bucket.size()
                                 : std::ranges::partition_point(bucket, is_own) - bucket.begin();
}

}  // namespace

void BucketPairer::start(std::span<const Box> boxes, FoundPairs& found) {
    boxes_ = boxes;
    pairs_ = &found;
}

void BucketPairer::pair_up(Bucket bucket) {
    const std::size_t own_count = count_own(bucket);
    if (own_count == 0 || pairs_->overflows()) return;
    const Columns columns = as_columns(bucket);
    if (bucket.size() <= tuning_.threshold(128, 4)) {
        pair_rows(bucket, columns, 0, own_count);
        return;
    }

    // A clump far finer than the cells would make the scan quadratic. So a crowd goes row by row, and only
    // until the work that found no pair would have paid for a tree.
    const std::size_t budget = bucket.size() * tuning_.threshold(128, 0);
    const std::size_t pairs_before = pairs_->size();
    std::size_t work = 0;
    for (std::size_t row = 0; row < own_count && !pairs_->overflows(); ++row) {
        const std::size_t found = pairs_->size() - pairs_before;
        if (work > budget + 2 * found) return pair_rows_by_tree(bucket, row, own_count);
        work += (bucket.size() - row) / scan_lanes + pair_rows(bucket, columns, row, row + 1);
    }
}

Columns BucketPairer::as_columns(Bucket bucket) {
    const std::size_t pitch = bucket.size() + scan_lanes;
    std::uint16_t* const start = lanes_.room_for(5 * pitch);
    const Columns columns{bucket.size(),    start, start + pitch, start + 2 * pitch, start + 3 * pitch,
                          start + 4 * pitch};
    for (std::size_t i = 0; i < bucket.size(); ++i) {
        const GridEntry entry = bucket[i];
        columns.min_x[i] = entry.min_x;
        columns.min_y[i] = entry.min_y;
        columns.max_x[i] = entry.max_x;
        columns.max_y[i] = entry.max_y;
        columns.marks[i] = entry.marks();
        prefetch(&boxes_[entry.box]);  // Confirming would otherwise wait on memory for half of a frame.
    }
    return columns;
}

/// Returns how many pairs were proposed.
std::size_t BucketPairer::pair_rows(Bucket bucket, const Columns& columns, std::size_t begin,
                                    std::size_t end) {
    Match* const matches = matches_.room_for((end - begin) * bucket.size());
    return confirm(bucket, {matches, scan(columns, begin, end, matches)});
}

/// Takes one bit from every match in each pass. Emptying them one by one would mispredict most of the loops.
std::size_t BucketPairer::confirm(Bucket bucket, std::span<Match> matches) {
    const Box* const boxes = boxes_.data();
    std::size_t proposed = 0;
    while (!matches.empty()) {
        BoxPair* out = pairs_->room_for(matches.size());
        std::size_t left = 0;
        for (Match match : matches) {
            const std::uint32_t a = bucket[match.row].box;
            const std::uint32_t b = bucket[match.column + std::countr_zero(match.mask)].box;
            *out = in_order(a, b);
            out += static_cast<int>(exact::overlap(boxes[a], boxes[b]));

            match.mask &= match.mask - 1;
            matches[left] = match;
            left += static_cast<int>(match.mask != 0);
        }
        pairs_->keep_until(out);
        proposed += matches.size();
        matches = matches.first(left);
    }
    return proposed;
}

void BucketPairer::pair_rows_by_tree(Bucket bucket, std::size_t begin, std::size_t end) {
    nodes_.resize(shape::BoxTree::nodes_for(bucket.size() - begin));
    tree_.restart(nodes_.data());
    leaves_.clear();
    for (auto i = static_cast<std::uint32_t>(begin); i < bucket.size(); ++i) {
        leaves_.push_back(tree_.add_leaf(boxes_[bucket[i].box], i, i + 1));
    }
    tree_.add_group(leaves_);

    for (std::size_t row = begin; row < end && !pairs_->overflows(); ++row) {
        tree_.any_leaf(boxes_[bucket[row].box], [&](const shape::BoxTree::Node& leaf) {
            const GridEntry& other = bucket[leaf.begin];
            if (leaf.begin > row && (bucket[row].marks() & other.marks()) == 0)
                pairs_->push(in_order(bucket[row].box, other.box));
            return false;
        });
    }
}

}  // namespace graze::broadphase
