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
    Buffer<ScanEntry> gathered_;
    Buffer<ScanEntry> half_sorted_;
    Buffer<ScanEntry> sorted_;
    Buffer<std::uint32_t> places_;
    ScanColumns columns_;
};

}  // namespace graze::broadphase
