#pragma once

#include "core/src/query/sweep/event.hpp"

namespace graze::sweep {

/// Hands over every event of two parts up to the collector's cutoff, and perhaps some after it.
void search_events(const SweepQuery& query, Rules rules, Collector& collector);

}  // namespace graze::sweep
