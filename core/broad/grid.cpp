// A flat grid, rebuilt each frame. Sixteen-bit coordinates propose pairs, and the doubles confirm each one.
//
// Boxes that are too large for the cells, or too far away, wait for another round on a coarser grid. There
// they meet each other, and all earlier boxes as guests. A round takes O(n) and settles most of those left;
// usually one does.
#include <bit>
#include <numeric>

#include "core/broad/grid_scan.hpp"
#include "core/broad/grid_table.hpp"
#include "core/broad/pair_finder.hpp"
#include "core/exact/box.hpp"

namespace graze::broad {
namespace {

class Grid final : public detail::PairFinder {
public:
    explicit Grid(Tuning tuning) : tuning_(tuning) {}

    std::span<const BoxPair> pairs(std::span<const Box> boxes) override {
        boxes_ = boxes;
        pairs_.clear();
        ids_.resize(boxes.size());
        std::iota(ids_.begin(), ids_.end(), 0U);

        std::optional<GridPlan> plan;
        for (std::size_t settled = 0; settled < ids_.size();) {
            const std::span<std::uint32_t> guests = std::span(ids_).first(settled);
            const std::span<std::uint32_t> waiting = std::span(ids_).subspan(settled);
            plan = plan_grid(boxes, waiting, plan, tuning_);
            table_.start(*plan);
            settled += table_.enter(boxes, waiting, 0);
            table_.enter(boxes, guests, GridEntry::guest);
            table_.for_each_bucket([&](std::span<const GridEntry> bucket) { pair_up(bucket); });
        }
        return pairs_.items();
    }

private:
    void pair_up(std::span<const GridEntry> bucket) {
        // Guests come last, and need no rows of their own.
        const auto is_host = [](const GridEntry& entry) { return (entry.marks() & GridEntry::guest) == 0; };
        const std::size_t hosts = is_host(bucket.back())
                                      ? bucket.size()
                                      : std::ranges::partition_point(bucket, is_host) - bucket.begin();
        if (hosts == 0) return;

        // A few rows at a time, so that a pile on one spot needs little memory.
        const Columns columns = as_columns(bucket);
        const std::size_t rows = bucket.size() <= tuning_.threshold(256, 4) ? bucket.size() : 1;
        Match* const matches = matches_.room_for(rows * bucket.size());
        for (std::size_t row = 0; row < hosts; row += rows) {
            confirm(bucket, {matches, scan(columns, row, std::min(row + rows, hosts), matches)});
        }
    }

    Columns as_columns(std::span<const GridEntry> bucket) {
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
        }
        return columns;
    }

    /// Takes one bit from every match in each pass. Emptying them one by one would mispredict most of the
    /// loops.
    void confirm(std::span<const GridEntry> bucket, std::span<Match> matches) {
        const Box* const boxes = boxes_.data();
        while (!matches.empty()) {
            BoxPair* out = pairs_.room_for(matches.size());
            std::size_t left = 0;
            for (Match match : matches) {
                const std::uint32_t a = bucket[match.row].box;
                const std::uint32_t b = bucket[match.column + std::countr_zero(match.mask)].box;
                *out = {std::min(a, b), std::max(a, b)};
                out += static_cast<int>(exact::overlap(boxes[a], boxes[b]));

                match.mask &= match.mask - 1;
                matches[left] = match;
                left += static_cast<int>(match.mask != 0);
            }
            pairs_.keep_until(out);
            matches = matches.first(left);
        }
    }

    Tuning tuning_;
    std::span<const Box> boxes_;
    std::vector<std::uint32_t> ids_;  ///< Those that a round has settled come first.
    GridTable table_;
    Buffer<std::uint16_t> lanes_;
    Buffer<Match> matches_;
    Buffer<BoxPair> pairs_;
};

}  // namespace

Finder make_grid(Tuning tuning) { return std::make_unique<Grid>(tuning); }

}  // namespace graze::broad
