#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "bench/suites/pair/placings.hpp"
#include "bench/suites/shapes/figures.hpp"
#include "oracle/engines/peers/peer.hpp"

namespace graze::bench {

enum class Hitting { none, half, all };

/// Numbers of edges.
struct PairSizes {
    std::vector<std::size_t> all = {1};
    std::vector<std::size_t> quick = {1};
};

struct PairWorkload {
    std::string name;
    std::string about;
    figures::Maker a;
    figures::Maker b;
    PairSizes sizes;
    std::vector<std::size_t> volume_sizes;  ///< Where each outer bound and inner volume is tried too.
    placings::Placing place = placings::overlapping;
    Hitting hitting = Hitting::half;

    /// Whether the case at `index` is made to hit.
    bool should_hit(std::size_t index) const {
        return hitting == Hitting::half ? index % 2 == 0 : hitting == Hitting::all;
    }
};

std::span<const PairWorkload> pair_workloads();

/// Throws std::invalid_argument if there is none of that name.
const PairWorkload& pair_workload(const std::string& name);

/// Hits and misses take turns, so play them in a shuffled order.
peers::PairCases cases_of(const PairWorkload& workload, std::size_t edges, std::size_t count,
                          std::size_t most_in_a_pool = 16);

}  // namespace graze::bench
