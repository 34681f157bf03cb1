#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include <graze/geometry.hpp>

#include "bench/harness/random.hpp"

namespace graze::bench {

/// One box of `count`, in one frame of a loop of `frames`.
struct Slot {
    std::size_t index = 0;
    std::size_t count = 1;
    std::size_t frame = 0;
    std::size_t frames = 2;

    Slot in_frame(std::size_t other) const { return {index, count, other, frames}; }

    /// Numbers that are new in each frame.
    Random fresh() const { return Random(index, frame + 1); }
    /// Numbers that the box keeps through all frames.
    Random lasting() const { return Random(index); }
};

struct BoxWorkload {
    std::string_view name;
    std::string_view about;
    Box (*box)(const Slot&);
    bool has_memory = false;  ///< A frame resembles the one before, so an engine can gain by what it keeps.
    std::vector<std::size_t> sizes = {1'000, 10'000, 100'000, 1'000'000};
    std::vector<std::size_t> quick_sizes = {1'000, 10'000};
    bool suits_flat_grid = false;  ///< Equal boxes fill one field.

    /// The length of its loop, which is even.
    std::size_t frames_for(std::size_t count) const;
};

std::span<const BoxWorkload> box_workloads();

/// The length of a loop of frames: too long for a branch predictor to learn, and even.
std::size_t frames_for(std::size_t count);

std::vector<Box> boxes_of(const BoxWorkload& workload, std::size_t count, std::size_t frame);

}  // namespace graze::bench
