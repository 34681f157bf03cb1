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
    Planner(std::span<const Box> boxes, std::span<const std::uint32_t> chosen, Tuning tuning)
        : boxes_(boxes),
          chosen_(chosen),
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
        const double cell = 7.31 * std::max(usual_size(sizes, places), fitting);
        return {origin, finer != nullptr ? std::max(cell, 2 * finer->cell) : cell};
    }

private:
    /// Its reciprocal is still finite when counted in steps.
    static constexpr double smallest_cell = 0x1p-1010;

    /// About seven of these make a cell that holds a vector's worth of boxes, few of which reach out of it. A
    /// sparse scene gets larger cells, so that its odd large box still fits, but not so large as to choke on
    /// a clump.
    double usual_size(const Sample& sizes, const Sample& places) const {
        if (tuning_.low_thresholds) return sizes.mean() / 8;
        // Unlike the range, the usual gap between neighbours leaves out the space between islands.
        const Sample gaps(count_, [&](std::size_t i) { return i == 0 ? 0 : places[i] - places[i - 1]; });
        const double spacing =
            gaps.mean() * static_cast<double>(count_) / std::sqrt(static_cast<double>(chosen_.size()));
        return std::clamp(spacing / 2, sizes.mean(), 8 * sizes.mean());
    }

    /// One from each equal share of the list, at scattered offsets, in case the list has a period.
    const Box& box(std::size_t i) const {
        const std::size_t share = chosen_.size() / count_;
        return boxes_[chosen_[i * chosen_.size() / count_ + (i * i * 2654435761U >> 8) % share]];
    }

    std::span<const Box> boxes_;
    std::span<const std::uint32_t> chosen_;
    Tuning tuning_;
    std::size_t count_;
};

}  // namespace

GridPlan plan_grid(std::span<const Box> boxes, std::span<const std::uint32_t> chosen,
                   const std::optional<GridPlan>& finer, Tuning tuning) {
    // Cells of overlapping boxes are at most 14 columns and rows apart. With 512 buckets the stride is 23,
    // which is more than 14, and 14 + 14·23 is less than 512; larger tables only widen both margins.
    static_assert(max_cell_span == 8);
    const auto buckets =
        std::bit_ceil(static_cast<std::uint32_t>(std::clamp<std::size_t>(boxes.size() / 16, 512, 1U << 26)));
    const Planner planner(boxes, chosen, tuning);
    return {planner.plan(&Point::x, finer ? &finer->x : nullptr),
            planner.plan(&Point::y, finer ? &finer->y : nullptr), buckets,
            static_cast<std::uint32_t>(std::sqrt(buckets)) | 1U};
}

}  // namespace graze::broadphase
