#pragma once

#include "core/src/broadphase/strips/strip_table.hpp"

namespace graze::broad {

/// Brings one strip after another into the order of a sweep. It sorts no finer than pays.
class StripSorter {
public:
    explicit StripSorter(Tuning tuning) : tuning_(tuning) {}

    /// Valid until the next call.
    const SweepColumns& sorted(const StripTable& table, std::size_t strip, const SweepPlan& plan);

private:
    Tuning tuning_;
    Buffer<SweepEntry> gathered_;
    Buffer<SweepEntry> half_sorted_;
    Buffer<SweepEntry> sorted_;
    Buffer<std::uint32_t> places_;
    SweepColumns columns_;
};

}  // namespace graze::broad
