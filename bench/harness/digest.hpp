#pragma once

#include <algorithm>
#include <cstdint>

#include "bench/harness/random.hpp"

namespace graze::bench {

/// Stands for a list of pairs, whatever its order, so that millions need not be kept or sorted.
/// A missing, extra or repeated pair changes it.
struct Digest {
    std::uint64_t count = 0;
    std::uint64_t sum = 0;

    void add(std::uint64_t i, std::uint64_t j) {
        ++count;
        sum += scramble(std::min(i, j) << 32 | std::max(i, j));
    }

    bool operator==(const Digest&) const = default;
};

}  // namespace graze::bench
