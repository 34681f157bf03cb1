// Chooses a grid's cells from a sample of the boxes. Any choice gives the right pairs; a good one gives them
// fast.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <graze/geometry.hpp>

#include "core/src/base/tuning.hpp"

namespace graze::broadphase {

/// A box fits a grid if it covers at most this many cells each way, and is within `max_cell_distance` of the
/// origin.
inline constexpr unsigned max_cell_span = 8;
inline constexpr double max_cell_distance = 0x1p42;

struct AxisPlan {
    double origin = 0;
    double cell = 0;
};

/// The grid is endless. Its rows are laid end to end, `stride` apart, and wrapped around a table of buckets,
/// so an outlier or a gap between islands costs nothing.
struct GridPlan {
    AxisPlan x;
    AxisPlan y;
    std::uint32_t bucket_count = 0;  ///< A power of two.
    std::uint32_t stride = 0;

    /// The cells of two boxes that fit and overlap all have different buckets.
    std::uint32_t bucket(std::uint32_t column, std::uint32_t row) const {
        return (column + row * stride) & (bucket_count - 1);
    }
};

/// A plan that most of the `chosen` boxes fit, of which there is at least one; so does every box that fitted
/// `finer`.
GridPlan plan_grid(std::span<const Box> boxes, std::span<const std::uint32_t> chosen,
                   const std::optional<GridPlan>& finer, Tuning tuning);

}  // namespace graze::broadphase
