// Makes more of a user's scene: copies of it, and motion for one that has none.
#pragma once

#include <cstddef>
#include <optional>

#include "bench/suites/frame/sequence.hpp"

namespace graze::bench {

enum class Movement {
    teleport,  ///< To a random point in the box that a random body has at the start, so clumps stay clumps.
    drift,     ///< By up to 3% of its size a frame along each axis, out and back.
};

struct Animation {
    std::optional<Movement> movement;
    double moving = 1;  ///< The share of the bodies that move, from 0 to 1.
    std::size_t copies = 1;
};

inline constexpr std::size_t most_copied_bodies = 2'000'000;

/// The sequence side by side with itself, in a square grid. Body i of copy c has the number i × copies + c.
///
/// Throws InvalidInput if that makes too many bodies, or puts one out of range.
Sequence multiplied(Sequence sequence, std::size_t copies);

/// Turns a sequence whose one step adds all bodies into a loop in which the same share of them moves each
/// frame. Bodies keep their turn.
Sequence set_moving(const Sequence& still, Movement movement, double share);

}  // namespace graze::bench
