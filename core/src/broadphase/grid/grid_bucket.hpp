#pragma once

#include <span>
#include <vector>

#include "core/src/broadphase/found_pairs.hpp"
#include "core/src/broadphase/grid/grid_binner.hpp"
#include "core/src/broadphase/grid/grid_scan.hpp"
#include "core/src/shape/box_tree.hpp"

namespace graze::broadphase {

/// Collects the pairs that each bucket is to report.
class alignas(64) BucketPairer {
public:
    explicit BucketPairer(Tuning tuning) : tuning_(tuning) {}

    void start(std::span<const Box> boxes, FoundPairs& found);

    /// For a table of one chunk, whose bins are the buckets.
    void pair_buckets(const BinChunk<GridEntry>& chunk);

    /// For a table whose bins are the bands.
    void pair_bands(const GridTable& table, Range bands);

    /// Whether a bucket was too crowded to scan, since the start.
    bool has_used_tree() const { return has_used_tree_; }

private:
    void pair_band(const BinChunk<GridEntry>& chunk, std::size_t first_bucket);
    void pair_crowd(Range bucket);
    void pair_by_tree(Range rows, std::size_t bucket_end);

    Tuning tuning_;
    std::span<const Box> boxes_;
    FoundPairs* pairs_ = nullptr;
    bool has_used_tree_ = false;
    ReusedList<GridEntry> gathered_;
    ReusedList<std::uint32_t> ranks_;
    BinChunk<GridEntry> sorted_;
    std::span<const GridEntry> band_;  ///< In each bucket, entries from a finer grid come last.
    GridColumns columns_;
    shape::BoxTree tree_;
    std::vector<shape::BoxTree::Node> nodes_;
    std::vector<shape::BoxTree::NodeId> leaves_;
};

}  // namespace graze::broadphase
