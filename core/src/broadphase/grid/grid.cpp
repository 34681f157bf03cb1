// A flat grid, rebuilt each frame. Each box is entered in every cell that it covers, and meets the others
// there.
//
// Boxes that are too large for the cells, or too far away, wait for another round on a coarser grid. There
// they are paired with each other and with the boxes of all finer grids. A round takes O(n) and settles most
// of those left; usually one does.
//
// In a round, a sample sets the cell to about six box sizes (grid_plan.cpp), a counting sort orders the
// entries by bucket (grid_binner.cpp), and one vector compares up to 32 pairs of entries (grid_scan.cpp).
// A bucket that holds a cluster far finer than the cells changes over to a tree (grid_bucket.cpp).
#include <numeric>

#include "core/src/broadphase/grid/grid_bucket.hpp"
#include "core/src/broadphase/pair_finder.hpp"
#include "core/src/broadphase/pair_lists.hpp"

namespace graze::broadphase {
namespace {

class Grid final : public detail::PairFinder {
public:
    Grid(Tuning tuning, Workers workers) : tuning_(tuning), workers_(std::move(workers)), table_(tuning) {}

    Found pairs(std::span<const Box> boxes, std::size_t limit) override {
        return find(boxes, limit, Validation::checked_already);
    }

    Found checked_pairs(std::span<const Box> boxes, std::size_t limit) override {
        return find(boxes, limit, Validation::to_be_checked);
    }

private:
    Found find(std::span<const Box> boxes, std::size_t limit, Validation validation) {
        if (boxes.empty()) return std::span<const BoxPair>();
        if (!plan_suits(boxes.size())) {
            // A plan needs valid numbers.
            if (std::exchange(validation, Validation::checked_already) == Validation::to_be_checked)
                check_boxes(boxes);
            first_plan_ = plan_grid({boxes, {}}, std::nullopt, tuning_);
            planned_boxes_ = boxes.size();
            frames_left_ = tuning_.threshold(16, 2);
        }
        --frames_left_;
        found_.start(workers_.tasks_for(boxes.size(), tuning_), limit);
        misfits_.assign(boxes.size(), 0);
        if (!play_round({boxes, {}}, boxes.size(), first_plan_, validation)) play_further_rounds(boxes);
        return found_.joined(workers_);
    }

    /// The first round's plan serves for a few frames, while it works well.
    bool plan_suits(std::size_t boxes) const {
        return frames_left_ > 0 && 4 * boxes > 3 * planned_boxes_ && 3 * boxes < 4 * planned_boxes_;
    }

    void play_further_rounds(std::span<const Box> boxes) {
        order_.resize(boxes.size());
        std::iota(order_.begin(), order_.end(), 0U);
        GridPlan plan = first_plan_;
        std::span<std::uint32_t> waiting = order_;
        do {
            const auto was_misfit = [&](std::uint32_t box) { return std::exchange(misfits_[box], 0) != 0; };
            waiting =
                waiting.first(std::partition(waiting.begin(), waiting.end(), was_misfit) - waiting.begin());
            if (4 * waiting.size() > boxes.size()) frames_left_ = 0;
            plan = plan_grid({boxes, waiting}, plan, tuning_);
        } while (!play_round({boxes, order_}, waiting.size(), plan, Validation::checked_already));
    }

    /// The first `own` boxes are yet to be paired. False if another round is needed.
    bool play_round(BoxChoice order, std::size_t own, const GridPlan& plan, Validation validation) {
        const bool is_one_chunk = table_.chunks_for(order.size(), workers_) == 1;
        const int bin_bits = is_one_chunk ? 0 : band_bits;
        std::atomic<bool> has_misfits = false;
        table_.fill(order.size(), plan.bucket_count >> bin_bits,
                    {order, own, validation, plan, bin_bits, misfits_, has_misfits}, workers_);

        const std::size_t tasks = workers_.tasks_for(order.size(), tuning_);
        while (pairers_.size() < tasks) pairers_.emplace_back(tuning_);
        found_.fill(workers_, [&](std::size_t task, FoundPairs& found) {
            pairers_[task].start(order.boxes, found);
            if (is_one_chunk) return pairers_[task].pair_buckets(table_.chunks().front());
            pairers_[task].pair_bands(table_, table_.bins_of(task, tasks));
        });
        if (std::ranges::any_of(std::span(pairers_).first(tasks), &BucketPairer::has_used_tree))
            frames_left_ = 0;
        return !has_misfits || found_.has_overflowed();
    }

    Tuning tuning_;
    Workers workers_;
    GridPlan first_plan_;
    std::size_t planned_boxes_ = 0;
    std::size_t frames_left_ = 0;
    std::vector<std::uint8_t> misfits_;  ///< By position.
    std::vector<std::uint32_t> order_;   ///< Those that wait for a round come first.
    GridTable table_;
    std::vector<BucketPairer> pairers_;
    PairLists found_;
};

}  // namespace

Finder make_grid(Tuning tuning, const Workers& workers) { return std::make_unique<Grid>(tuning, workers); }

}  // namespace graze::broadphase
