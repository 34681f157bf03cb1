#include "core/src/broadphase/grid/grid_bucket.hpp"

#include <algorithm>

#include "core/src/broadphase/pair_lists.hpp"

namespace graze::broadphase {
namespace {

bool is_own(const GridEntry& entry) { return (entry.cell_and_marks & GridEntry::from_finer_grid) == 0; }

}  // namespace

void BucketPairer::start(std::span<const Box> boxes, FoundPairs& found) {
    boxes_ = boxes;
    pairs_ = &found;
    has_used_tree_ = false;
}

void BucketPairer::pair_buckets(const BinChunk<GridEntry>& chunk) {
    for (std::size_t first = 0; first + 1 < chunk.starts.size() && !pairs_->overflows(); first += band_size)
        pair_band(chunk, first);
}

void BucketPairer::pair_bands(const GridTable& table, Range bands) {
    for (std::size_t band = bands.begin; band < bands.end && !pairs_->overflows(); ++band) {
        const std::span<const GridEntry> entries = table.entries_of(band, gathered_);
        const auto bucket_at = [entries](std::size_t i) -> std::uint32_t {
            return entries[i].cell() % band_size;
        };
        sorted_.sort(entries, bucket_at, band_size, ranks_);
        if (band + 1 < bands.end) table.prefetch(band + 1);
        pair_band(sorted_, 0);
    }
}

void BucketPairer::pair_band(const BinChunk<GridEntry>& chunk, std::size_t first_bucket) {
    const std::span<const std::uint32_t> starts = chunk.starts.items().subspan(first_bucket, band_size + 1);
    band_ = chunk.entries.items().subspan(starts.front(), starts.back() - starts.front());
    if (band_.empty()) return;
    columns_.load(band_);

    std::size_t scanned = 0;
    for (std::size_t i = 0; i < band_size; ++i) {
        const Range bucket{starts[i] - starts.front(), starts[i + 1] - starts.front()};
        if (bucket.size() <= tuning_.threshold(48, 4)) continue;
        if (bucket.size() <= tuning_.threshold(256, 4) && is_own(band_[bucket.end - 1])) continue;
        columns_.scan({scanned, bucket.begin}, boxes_, *pairs_);
        pair_crowd(bucket);
        scanned = bucket.end;
    }
    columns_.scan({scanned, band_.size()}, boxes_, *pairs_);
}

/// Entries from a finer grid are already paired with each other, and so need no rows.
///
/// A clump far finer than the cells would make the scan quadratic. So a crowd goes a few rows at a time, and
/// only until the work that found no pair would have paid for a tree.
void BucketPairer::pair_crowd(Range bucket) {
    const std::size_t own_end =
        std::ranges::partition_point(band_.subspan(bucket.begin, bucket.size()), is_own) - band_.begin();
    const std::size_t budget = bucket.size() * tuning_.threshold(128, 0);
    const std::size_t pairs_before = pairs_->size();
    const std::size_t step = tuning_.threshold(scan_lanes, 1);
    std::size_t work = 0;
    for (std::size_t row = bucket.begin; row < own_end && !pairs_->overflows(); row += step) {
        const std::size_t found = pairs_->size() - pairs_before;
        if (work > budget + 2 * found) return pair_by_tree({row, own_end}, bucket.end);
        work += bucket.end - row + columns_.scan({row, std::min(row + step, own_end)}, boxes_, *pairs_);
    }
}

void BucketPairer::pair_by_tree(Range rows, std::size_t bucket_end) {
    has_used_tree_ = true;
    nodes_.resize(shape::BoxTree::nodes_for(bucket_end - rows.begin));
    tree_.restart(nodes_.data());
    leaves_.clear();
    for (auto i = static_cast<std::uint32_t>(rows.begin); i < bucket_end; ++i)
        leaves_.push_back(tree_.add_leaf(boxes_[band_[i].box], i, i + 1));
    tree_.add_group(leaves_);

    for (std::size_t row = rows.begin; row < rows.end && !pairs_->overflows(); ++row) {
        const GridEntry& own = band_[row];
        tree_.any_leaf(boxes_[own.box], [&](const shape::BoxTree::Node& leaf) {
            const GridEntry& other = band_[leaf.begin];
            if (leaf.begin > row &&
                (own.cell_and_marks & other.cell_and_marks & GridEntry::exclusive_marks) == 0)
                pairs_->push(in_order(own.box, other.box));
            return false;
        });
    }
}

}  // namespace graze::broadphase
