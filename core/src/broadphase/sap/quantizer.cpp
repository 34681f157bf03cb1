#include "core/src/broadphase/sap/quantizer.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>

namespace graze::broadphase {
namespace {

/// Wider gaps are worth leaving out, and are fewer than the stretches. Each stretch costs time, so a cut must
/// gain three bits.
double widest_gap_to_keep(std::span<const double> starts, double usual_size, ReusedList<double>& scratch) {
    const std::span<double> gaps = scratch.reset(starts.size() - 1);
    for (std::size_t i = 0; i < gaps.size(); ++i) gaps[i] = starts[i + 1] - starts[i];
    const std::size_t most_cuts = std::min(gaps.size() / 2, Quantizer::most_stretches - 1);
    std::ranges::partial_sort(gaps, gaps.begin() + std::min(most_cuts + 1, gaps.size()), std::greater());

    // Summed from the smallest up, since subtracting a huge gap would leave nothing of the others.
    std::array<double, Quantizer::most_stretches> left{};
    left[most_cuts] = std::accumulate(gaps.begin() + most_cuts, gaps.end(), usual_size);
    for (std::size_t cuts = most_cuts; cuts > 0; --cuts) left[cuts - 1] = left[cuts] + gaps[cuts - 1];

    std::size_t best = 0;
    for (std::size_t cuts = 1; cuts <= most_cuts; ++cuts) {
        if (left[cuts] > 0 && left[cuts] < left[best] / 8) best = cuts;
    }
    return best == 0 ? std::numeric_limits<double>::infinity() : gaps[best];
}

}  // namespace

void Quantizer::fit(std::span<const double> starts, double usual_size, ReusedList<double>& scratch) {
    const double widest = widest_gap_to_keep(starts, usual_size, scratch);
    count_ = 0;
    length_ = 0;
    for (std::size_t first = 0, end = 1; end <= starts.size(); ++end) {
        if (end < starts.size() && starts[end] - starts[end - 1] <= widest) continue;

        // The margin is for the boxes that the sample missed, and for those that will move.
        const double seen = starts[end - 1] - starts[first] + usual_size;
        const double margin = seen / static_cast<double>(std::min<std::size_t>(end - first, 8));
        stretches_[count_] = {starts[first] - margin, seen + 2 * margin};
        length_ += stretches_[count_++].length;
        first = end;
    }
}

void Quantizer::divide_into(std::size_t steps) {
    // Half a step is far more than rounding can add. A subnormal length just gets fewer steps.
    const double last = static_cast<double>(steps) - 0.5;
    steps_a_unit_ = length_ > 0 ? std::min(last / length_, std::numeric_limits<double>::max()) : 0;
}

double Quantizer::length_below(double coordinate) const {
    double sum = 0;
    for (const AxisRange& stretch : stretches())
        sum += std::clamp(coordinate - stretch.start, 0.0, stretch.length);
    return sum;
}

}  // namespace graze::broadphase
