#pragma once

#include <graze/options.hpp>

namespace graze {

/// A loop on oneTBB that uses up to this many threads, and no more than the machine has. Empty for one
/// thread.
ParallelLoop loop_on_threads(int threads);

}  // namespace graze
