#pragma once

#include <span>
#include <vector>

#include <graze/broadphase.hpp>

#include "core/src/base/tuning.hpp"
#include "core/src/broadphase/found_pairs.hpp"
#include "core/src/broadphase/grid/grid_scan.hpp"
#include "core/src/shape/box_tree.hpp"

namespace graze::broadphase {

/// Entries from a finer grid come last.
using Bucket = std::span<const GridEntry>;

/// Collects the pairs that each bucket is to report. Sixteen-bit steps propose them, and the doubles confirm
/// each one.
class alignas(64) BucketPairer {
public:
    explicit BucketPairer(Tuning tuning) : tuning_(tuning) {}

    void start(std::span<const Box> boxes, FoundPairs& found);
    void pair_up(Bucket bucket);

private:
    Columns as_columns(Bucket bucket);
    std::size_t pair_rows(Bucket bucket, const Columns& columns, std::size_t begin, std::size_t end);
    std::size_t confirm(Bucket bucket, std::span<Match> matches);
    void pair_rows_by_tree(Bucket bucket, std::size_t begin, std::size_t end);

    Tuning tuning_;
    std::span<const Box> boxes_;
    FoundPairs* pairs_ = nullptr;
    Buffer<std::uint16_t> lanes_;
    Buffer<Match> matches_;
    shape::BoxTree tree_;
    std::vector<shape::BoxTree::Node> nodes_;
    std::vector<shape::BoxTree::NodeId> leaves_;
};

}  // namespace graze::broadphase
