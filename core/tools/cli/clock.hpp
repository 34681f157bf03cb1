#pragma once

#include <ctime>

namespace graze {

/// The processor time of the whole process so far, for the suite's budgets. The library reads no clock.
inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace graze
