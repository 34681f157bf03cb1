#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bench/shapes/figures.hpp"

namespace graze::bench {

/// Two shapes, by their places in a pool, and their poses.
struct PosedPair {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    Pose pose_a;
    Pose pose_b;
};

struct PairCases {
    std::vector<Geometry> pool_a;
    std::vector<Geometry> pool_b;
    std::vector<PosedPair> pairs;
};

enum class Hitting { none, half, all };

struct PairWorkload {
    std::string name;
    std::string about;
    figures::Maker a;
    figures::Maker b;
    /// Proposes a pose for `b`, given that of `a`, which it may change.
    Pose (*place)(Random&, const Geometry& a, Pose& pose_a, const Geometry& b);
    std::vector<std::size_t> sizes = {1};
    std::vector<std::size_t> quick_sizes = {1};
    Hitting hitting = Hitting::half;
};

std::span<const PairWorkload> pair_workloads();

/// `count` cases in random order, of which as many hit as the workload says.
PairCases cases_of(const PairWorkload& workload, std::size_t edges, std::size_t count);

}  // namespace graze::bench
