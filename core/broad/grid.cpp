// A flat grid, rebuilt each frame.
//
// Boxes that are too large for the cells, or too far away, wait for another round on a coarser grid. There
// they meet each other, and all earlier boxes as guests. A round takes O(n) and settles most of those left;
// usually one does.
#include <numeric>

#include "core/broad/grid_bucket.hpp"
#include "core/broad/grid_table.hpp"
#include "core/broad/pair_finder.hpp"

namespace graze::broad {
namespace {

class Grid final : public detail::PairFinder {
public:
    explicit Grid(Tuning tuning) : tuning_(tuning), pairer_(tuning) {}

    std::span<const BoxPair> pairs(std::span<const Box> boxes) override {
        pairer_.start(boxes);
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
            table_.for_each_bucket([&](Bucket bucket) { pairer_.pair_up(bucket); });
        }
        return pairer_.pairs();
    }

private:
    Tuning tuning_;
    std::vector<std::uint32_t> ids_;  ///< Those that a round has settled come first.
    GridTable table_;
    BucketPairer pairer_;
};

}  // namespace

Finder make_grid(Tuning tuning) { return std::make_unique<Grid>(tuning); }

}  // namespace graze::broad
