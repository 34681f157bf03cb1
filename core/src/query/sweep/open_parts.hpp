#pragma once

#include <optional>

#include "core/src/query/sweep/event.hpp"
#include "core/src/query/sweep/run_culler.hpp"

namespace graze::sweep {

struct OpenOptions {
    bool fast_stage = true;     ///< Without it, the whole parts are tested between each two events.
    bool starts_apart = false;  ///< If true, even taken as closed.
    bool takes_any = false;     ///< As a collector's.
    double cutoff = 1;          ///< A hit that begins after this share of the motion may be missed.
};

/// The event at the greatest lower bound of the moments at which two parts hit, given that they miss at the
/// start and that one has something open. `solid` is the same query, perhaps with open polygons regularized.
std::optional<Event> first_of_open(const SweepQuery& query, const SweepQuery& solid, OpenOptions options,
                                   RunCuller& culler);

}  // namespace graze::sweep
