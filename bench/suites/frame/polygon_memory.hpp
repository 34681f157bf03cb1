#pragma once

#include "bench/harness/results.hpp"

namespace graze::bench {

/// Notes how many bytes an edge a large prepared polygon keeps, for a few kinds of polygon.
void note_polygon_memory(Results& results);

}  // namespace graze::bench
