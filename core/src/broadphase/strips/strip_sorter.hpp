#pragma once

#include "core/src/broadphase/strips/strip_binner.hpp"

namespace graze::broadphase {

/// Brings one strip after another into the order of a scan. It sorts no finer than pays.
class StripSorter {
public:
    explicit StripSorter(Tuning tuning) : tuning_(tuning) {}

    /// Valid until the next call.
    const ScanColumns& sorted(const StripTable& table, std::size_t strip, const ScanPlan& plan);

private:
    Tuning tuning_;
    ReusedList<ScanEntry> gathered_;
    ReusedList<ScanEntry> half_sorted_;
    ReusedList<ScanEntry> sorted_;
    ReusedList<std::uint32_t> places_;
    ScanColumns columns_;
};

}  // namespace graze::broadphase
