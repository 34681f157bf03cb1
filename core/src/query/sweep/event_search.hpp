#pragma once

#include <functional>

#include "core/src/query/sweep/event.hpp"
#include "core/src/query/sweep/run_culler.hpp"

namespace graze::sweep {

/// Hands over every event of two parts up to the collector's cutoff, and perhaps some after it.
void search_events(const SweepQuery& query, EventOptions options, RunCuller& culler, Collector& collector);

/// Visits the leaves of one side's polygon that may be hit by the collector's cutoff, some more than once.
/// One of the parts is wholly open.
void for_each_leaf(const SweepQuery& query, unsigned side, RunCuller& culler, Collector& collector,
                   const std::function<void(const shape::BoxTree::Node&)>& visit);

}  // namespace graze::sweep
