#include "core/src/broadphase/grid/grid_plan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace graze::broadphase {
namespace {

constexpr std::size_t largest_sample = 96;

/// Some numbers, sorted, on the stack.
class Sample {
public:
    template <class Measure>
    Sample(std::size_t count, const Measure& measure) : count_(count) {
        for (std::size_t i = 0; i < count; ++i) values_[i] = measure(i);
        std::sort(values_.begin(), values_.begin() + static_cast<std::ptrdiff_t>(count));
    }

    double operator[](std::size_t i) const { return values_[i]; }
    double median() const { return values_[count_ / 2]; }

    // These two pass over the largest tenth, so that a few outliers do not shape the grid.
    double high() const { return values_[usual_count() - 1]; }
    double mean() const {
        return std::accumulate(values_.data(), values_.data() + usual_count(), 0.0) /
               static_cast<double>(usual_count());
    }

private:
    std::size_t usual_count() const { return count_ - count_ / 10; }

    std::size_t count_;
    std::array<double, largest_sample> values_{};
};

class Planner {
public:
    Planner(BoxChoice chosen, Tuning tuning)
        : chosen_(chosen),
          tuning_(tuning),
          count_(std::min({chosen.size(), 16 + chosen.size() / 128, tuning.threshold(largest_sample, 3)})) {}

    AxisPlan plan(double Point::*axis, const AxisPlan* finer) const {
        const Sample sizes(count_, [&](std::size_t i) { return box(i).max.*axis - box(i).min.*axis; });
        const Sample places(count_, [&](std::size_t i) { return box(i).min.*axis; });
        const double origin = finer != nullptr ? finer->origin : places.median();
        const Sample distances(count_, [&](std::size_t i) { return std::abs(places[i] - origin); });

        const double fitting =
            std::max({sizes.high() / 16, distances.high() / max_cell_distance, smallest_cell});
        // The factor is not round, so that a tile map neither sits on the cells' borders nor falls into a few
        // buckets.
        const double cell = 5.81 * std::max(usual_size(sizes, places), fitting);
        return {origin, (1 << step_bits) / (finer != nullptr ? std::max(cell, 2 * finer->cell()) : cell)};
    }

private:
    /// Its reciprocal is still finite when counted in steps.
    static constexpr double smallest_cell = 0x1p-1010;

    /// About six of these make a cell that holds a vector's worth of boxes, few of which reach out of it. A
    /// sparse scene gets larger cells, so that its odd large box still fits, but not so large as to choke on
    /// a clump.
    double usual_size(const Sample& sizes, const Sample& places) const {
        if (tuning_.low_thresholds) return sizes.mean() / 6.4;
        // Unlike the range, the usual gap between neighbours leaves out the space between islands.
        const Sample gaps(count_, [&](std::size_t i) { return i == 0 ? 0 : places[i] - places[i - 1]; });
        const double spacing =
            gaps.mean() * static_cast<double>(count_) / std::sqrt(static_cast<double>(chosen_.size()));
        return std::clamp(spacing / 2, sizes.mean(), 8 * sizes.mean());
    }

    /// One from each equal share of the list, at scattered offsets, in case the list has a period.
    const Box& box(std::size_t i) const {
        const std::size_t share = chosen_.size() / count_;
        return chosen_[i * chosen_.size() / count_ + (i * i * 2654435761U >> 8) % share];
    }

    BoxChoice chosen_;
    Tuning tuning_;
    std::size_t count_;
};

}  // namespace

/// Rows are 2¹⁴ + s cells apart, so the cells within 2¹² of the origin have different numbers.
///
/// Take two cells that are at most 16 columns and rows apart. With up to 2¹⁴ buckets, only s counts. It is
/// over 16, and 16 + 16s is less than the number of buckets. With 2¹⁴k buckets, 16 + 16s is less than 2¹⁴. So
/// only rows that are a multiple of k apart could share buckets, and ks is over 16.
GridPlan with_buckets(GridPlan plan, std::size_t wanted) {
    plan.bucket_count =
        std::bit_ceil(static_cast<std::uint32_t>(std::clamp<std::size_t>(wanted, 512, 1U << 22)));
    const auto side = static_cast<std::uint32_t>(std::sqrt(plan.bucket_count));
    plan.stride = (1U << 14) + (side / std::max(plan.bucket_count >> 14, 1U) | 1U);
    return plan;
}

GridPlan plan_grid(BoxChoice chosen, const std::optional<GridPlan>& finer, Tuning tuning) {
    const Planner planner(chosen, tuning);
    return with_buckets({.x = planner.plan(&Point::x, finer ? &finer->x : nullptr),
                         .y = planner.plan(&Point::y, finer ? &finer->y : nullptr),
                         .near_steps = static_cast<std::int32_t>(tuning.threshold(1U << 12, 4) << step_bits)},
                        chosen.boxes.size() / 16);
}

GridPlan plan_fine_grid(std::span<const Box> boxes, Tuning tuning) {
    GridPlan plan = plan_grid({boxes, {}}, std::nullopt, tuning);
    // With low thresholds, a cell is no larger than a box as it is.
    for (AxisPlan* axis : {&plan.x, &plan.y}) axis->steps_a_unit *= tuning.low_thresholds ? 1 : 1.2;
    return with_buckets(plan, boxes.size() / 10);
}

}  // namespace graze::broadphase
