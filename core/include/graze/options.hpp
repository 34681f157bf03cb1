#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace graze {

/// How overlapping boxes are found. Every strategy gives the same pairs.
enum class Strategy {
    automatic,  ///< The library's choice.
    grid,       ///< A flat grid, rebuilt each frame.
    brute,      ///< Every box against every other.
};

/// Two bodies can pair only if each one's layer shares a bit with the other's mask.
struct Filter {
    std::uint32_t layer = 1;
    std::uint32_t mask = 0xFFFFFFFF;

    bool operator==(const Filter&) const = default;
};

/// Calls `task` once with each number below `count`, on any threads, and returns when all are done.
/// The library starts no thread of its own.
using ParallelLoop = std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

}  // namespace graze
