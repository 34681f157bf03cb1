#include "core/src/broadphase/sap/scan_plan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/src/base/workers.hpp"

namespace graze::broadphase {
namespace {

// Taller strips hold fewer copies of boxes, and more boxes that only the other axis parts.
constexpr double boxes_across_a_strip = 8;
constexpr double slots_a_box = 2.5;
constexpr double most_slots = 1 << 22;
constexpr double most_strips = 4096;

}  // namespace

ScanPlan ScanPlanner::plan(std::span<const Box> boxes) {
    take_sample(boxes);
    ScanPlan plan;
    const std::array stats{axis_stats(&Point::x, plan.quantizers[0]),
                           axis_stats(&Point::y, plan.quantizers[1])};
    // Between near equals the choice must not flicker, or a kept order would be lost.
    plan.along = stats[0].overlaps > 2 * stats[1].overlaps + tuning_.threshold(8, 0) ? 1 : 0;

    const double slots = slots_a_box / std::max(stats[plan.along].usual_size, slots_a_box / most_slots);
    plan.slots = static_cast<std::size_t>(slots) + tuning_.threshold(16, 1);
    plan.slot_bits = along_bits - static_cast<int>(std::bit_width(plan.slots));
    plan.quantizers[plan.along].divide_into(plan.slots << plan.slot_bits);
    plan.cut_into(count_strips(boxes.size(), stats[plan.across()]));
    return plan;
}

/// A group of boxes that √n samples miss has about √n members, and so only about n pairs.
void ScanPlanner::take_sample(std::span<const Box> boxes) {
    const auto wanted = static_cast<std::size_t>(1.5 * std::sqrt(static_cast<double>(boxes.size())));
    const std::span<Box> sample = sample_.reset(std::min(wanted, boxes.size()));
    for (std::size_t i = 0; i < sample.size(); ++i) {
        // At scattered offsets, in case the list has a period.
        const Range share = share_of(boxes.size(), i, sample.size());
        sample[i] = boxes[share.begin + (i * i * 2654435761U >> 8) % share.size()];
    }
}

ScanPlanner::AxisStats ScanPlanner::axis_stats(double Point::*axis, Quantizer& quantizer) {
    const std::span<Box> sample = sample_.items();
    const std::span<double> starts = starts_.reset(sample.size());
    const std::span<double> sizes = scratch_.reset(sample.size());
    for (std::size_t i = 0; i < sample.size(); ++i) {
        starts[i] = sample[i].min.*axis;
        sizes[i] = sample[i].max.*axis - starts[i];
    }
    std::ranges::sort(starts);
    std::ranges::nth_element(sizes, sizes.begin() + sizes.size() / 2);
    const double usual_size = sizes[sizes.size() / 2];
    quantizer.fit(starts, usual_size, scratch_);

    // Were no two to overlap, the boxes that start by each one's end would number 1, 2, 3 and so on.
    std::size_t started = 0;
    double covered = 0;
    for (const Box& box : sample) {
        started += std::ranges::upper_bound(starts, box.max.*axis) - starts.begin();
        covered += quantizer.length_below(box.max.*axis) - quantizer.length_below(box.min.*axis);
    }
    const std::size_t overlaps = started - sample.size() * (sample.size() + 1) / 2;
    if (quantizer.length() == 0) return {1, 1, overlaps};
    return {usual_size / quantizer.length(),
            covered / quantizer.length() / static_cast<double>(sample.size()), overlaps};
}

std::size_t ScanPlanner::count_strips(std::size_t boxes, const AxisStats& across) const {
    const auto count = static_cast<double>(boxes);
    if (tuning_.low_thresholds) return 1 + std::min(boxes, std::size_t{64});
    // Tiny boxes need no more strips than make each fit the cache.
    const double most = std::min({count / 64 + 1, 1.5 * std::sqrt(count), most_strips});
    const double height = std::max(boxes_across_a_strip * across.mean_size, 1 / most);
    return static_cast<std::size_t>(std::max(1.0, std::round(1 / height)));
}

}  // namespace graze::broadphase
