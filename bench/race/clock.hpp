#pragma once

#include <ctime>

namespace graze::bench {

inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace graze::bench
