#pragma once

#include <span>
#include <string_view>

#include "bench/suites/frame/sequence.hpp"
#include "bench/suites/shapes/figures.hpp"

namespace graze::bench {

/// Bodies that share a few shapes, spread evenly over a square.
struct FrameWorkload {
    enum class Moves { all_teleport, few_teleport, all_together, bouncing };

    std::string_view name;
    std::string_view about;
    std::vector<figures::Maker> kinds;
    double area_a_body = 0;  ///< Chosen so that a body's box overlaps about 1.6 others.
    /// Combinations of two libraries that another such combination always beats here. They would only
    /// lengthen the run.
    std::vector<std::string_view> left_out;
    Moves moves = Moves::all_teleport;
    std::size_t edges = 8;
    std::vector<std::size_t> sizes = {1'000, 2'000, 10'000, 100'000, 1'000'000};
    std::size_t largest_quick_size = 10'000;
    std::string_view not_in_summary;  ///< As in `Benchmark`.
};

std::span<const FrameWorkload> frame_workloads();

Sequence sequence_of(const FrameWorkload& workload, std::size_t count);

}  // namespace graze::bench
