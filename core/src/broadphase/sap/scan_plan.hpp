// Chooses from a sample of the boxes how to cut a scene into strips, and along which axis to scan them.
#pragma once

#include <array>
#include <span>

#include "core/src/base/tuning.hpp"
#include "core/src/broadphase/reused_list.hpp"
#include "core/src/broadphase/sap/quantizer.hpp"

namespace graze::broadphase {

/// Steps along the scan are below 2³⁰.
inline constexpr int along_bits = 30;
/// A strip is 2¹⁵ steps across.
inline constexpr int across_bits = 15;

struct ScanPlan {
    std::array<Quantizer, 2> quantizers;
    std::size_t along = 0;  ///< The axis of the scan.
    std::size_t strips = 1;

    // A box is sorted by the slot in which it starts. A slot is a fraction of a usual box long.
    std::size_t slots = 1;
    int slot_bits = 0;  ///< It has 2 to this power steps.

    std::size_t across() const { return 1 - along; }

    void cut_into(std::size_t count) {
        strips = count;
        quantizers[across()].divide_into(strips << across_bits);
    }
};

class ScanPlanner {
public:
    explicit ScanPlanner(Tuning tuning) : tuning_(tuning) {}

    /// There must be a box.
    ScanPlan plan(std::span<const Box> boxes);

private:
    /// What the sample says of one axis.
    struct AxisStats {
        double usual_size = 0;     ///< The median, as a share of the quantizer's length.
        double mean_size = 0;      ///< Likewise.
        std::size_t overlaps = 0;  ///< Pairs that this axis does not part.
    };

    void take_sample(std::span<const Box> boxes);
    AxisStats axis_stats(double Point::*axis, Quantizer& quantizer);
    std::size_t count_strips(std::size_t boxes, const AxisStats& across) const;

    Tuning tuning_;
    ReusedList<Box> sample_;
    ReusedList<double> starts_;
    ReusedList<double> scratch_;
};

}  // namespace graze::broadphase
