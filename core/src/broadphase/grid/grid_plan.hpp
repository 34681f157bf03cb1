// Chooses a grid's cells from a sample of the boxes. Any choice gives the right pairs; a good one gives them
// fast.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include <graze/geometry.hpp>

#include "core/src/base/tuning.hpp"

namespace graze::broadphase {

/// A cell is 2¹⁰ steps wide.
inline constexpr int step_bits = 10;

/// A box fits a grid if it covers at most this many cells each way, and is within `max_cell_distance` of the
/// origin.
inline constexpr unsigned max_cell_span = 8;
inline constexpr double max_cell_distance = 0x1p42;

/// Where a box lies along one axis, in steps.
struct CellSteps {
    static constexpr auto farthest = static_cast<std::int64_t>(max_cell_distance) << step_bits;

    std::int64_t min;
    std::int64_t max;

    std::uint32_t first_cell() const { return static_cast<std::uint32_t>(min >> step_bits); }
    std::uint32_t more_cells() const { return static_cast<std::uint32_t>(max >> step_bits) - first_cell(); }

    bool fits() const {
        return -farthest < min && max < farthest && (max >> step_bits) - (min >> step_bits) < max_cell_span;
    }
};

struct CellBox {
    CellSteps x;
    CellSteps y;

    bool fits() const { return x.fits() && y.fits(); }
};

struct AxisPlan {
    double origin = 0;
    double steps_a_unit = 0;

    double cell() const { return (1 << step_bits) / steps_a_unit; }

    /// Every operation here is monotone, rounding included.
    std::int64_t step_at(double coordinate) const {
        constexpr auto farthest = static_cast<double>(CellSteps::farthest);
        return static_cast<std::int64_t>(
            std::clamp((coordinate - origin) * steps_a_unit, -farthest, farthest));
    }
};

/// The grid is endless. Its rows are laid end to end, `stride` apart, and wrapped around a table of buckets,
/// so an outlier or a gap between islands costs nothing.
struct GridPlan {
    AxisPlan x;
    AxisPlan y;
    std::uint32_t bucket_count = 0;  ///< A power of two.
    std::uint32_t stride = 0;
    std::int32_t near_steps =
        0;  ///< Cells within this many steps of the origin have different numbers modulo 2²⁸.

    std::uint32_t cell(std::uint32_t column, std::uint32_t row) const { return column + row * stride; }

    /// Cells that are at most 16 columns and rows apart have different buckets.
    std::uint32_t bucket(std::uint32_t cell) const { return cell & (bucket_count - 1); }

    CellBox quantize(const Box& box) const {
        return {{x.step_at(box.min.x), x.step_at(box.max.x)}, {y.step_at(box.min.y), y.step_at(box.max.y)}};
    }
};

/// Some of the boxes, by their positions, or with no positions all of them. There is at least one.
struct BoxChoice {
    std::span<const Box> boxes;
    std::span<const std::uint32_t> positions;

    std::size_t size() const { return positions.empty() ? boxes.size() : positions.size(); }
    const Box& operator[](std::size_t i) const { return boxes[positions.empty() ? i : positions[i]]; }
};

/// The same cells, in a table of about so many buckets.
GridPlan with_buckets(GridPlan plan, std::size_t wanted);

/// A plan that most of the `chosen` boxes fit; so does every box that fitted `finer`.
GridPlan plan_grid(BoxChoice chosen, const std::optional<GridPlan>& finer, Tuning tuning);

/// The same with smaller cells, for look-ups of single boxes.
GridPlan plan_fine_grid(std::span<const Box> boxes, Tuning tuning);

}  // namespace graze::broadphase
