// Turns coordinates into small integers, by a map that never reverses two of them.
//
// So if two boxes are a step apart, or overlap by a step, so do their doubles. Only equal steps leave doubt.
// Any quantizer gives the right pairs; one that fits the scene gives them fast.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <graze/geometry.hpp>

#include "core/src/broadphase/reused_list.hpp"

namespace graze::broadphase {

/// Along one axis, it counts only the stretches that hold boxes. Outliers and the gaps between islands get
/// no steps.
class Quantizer {
public:
    static constexpr std::size_t most_stretches = 16;

    struct AxisRange {
        double start = 0;
        double length = 0;
    };

    /// Fits it to some boxes, of which there is at least one, given where they start, in order.
    void fit(std::span<const double> starts, double usual_size, ReusedList<double>& scratch);

    /// Makes its steps run from 0 up to `steps`, which is at most 2³⁰.
    void divide_into(std::size_t steps);

    /// How much of the stretches lies below this coordinate.
    double length_below(double coordinate) const;

    double length() const { return length_; }
    double steps_a_unit() const { return steps_a_unit_; }
    std::span<const AxisRange> stretches() const { return {stretches_.data(), count_}; }

private:
    std::array<AxisRange, most_stretches> stretches_;
    std::size_t count_ = 0;
    double length_ = 0;
    double steps_a_unit_ = 0;
};

/// A box in steps. Index 0 is x.
struct Steps {
    std::array<std::int32_t, 2> min;
    std::array<std::int32_t, 2> max;
};

/// Writes the steps of each box.
void quantize(const std::array<Quantizer, 2>& quantizers, std::span<const Box> boxes, Steps* steps);

}  // namespace graze::broadphase
