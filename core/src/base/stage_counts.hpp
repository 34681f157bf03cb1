#pragma once

#include <cstdint>

namespace graze::exact {

/// How many signs this thread has passed on to each later stage. The fast stage pays nothing for the count.
struct StageCounts {
    std::uint64_t bounded = 0;
    std::uint64_t exact = 0;
};

inline thread_local StageCounts stage_counts;

}  // namespace graze::exact
