#pragma once

#include <span>
#include <string_view>

#include "bench/frame/script.hpp"
#include "bench/shapes/figures.hpp"

namespace graze::bench {

/// Bodies that share a few shapes, and all teleport and turn every frame.
struct FrameWorkload {
    std::string_view name;
    std::string_view about;
    std::vector<figures::Maker> kinds;
    double area_a_body;  ///< Chosen so that a body's box overlaps about 1.6 others.
};

std::span<const FrameWorkload> frame_workloads();

Script script_of(const FrameWorkload& workload, std::size_t count);

}  // namespace graze::bench
