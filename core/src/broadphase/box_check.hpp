#pragma once

#include <cstddef>
#include <span>

#include <graze/geometry.hpp>

namespace graze::broadphase {

/// Whether boxes come straight from a user, or are known to be valid.
enum class Validation { checked_already, to_be_checked };

/// Whether its numbers are in range, and its min is not above its max.
bool is_valid(const Box& box);

/// The same of a list, a vector at a time.
bool all_valid(std::span<const Box> boxes);

/// These throw InvalidInput, which names the first bad box.
void check_box(const Box& box);
void check_box(std::span<const Box> boxes, std::size_t position);
void check_boxes(std::span<const Box> boxes);

}  // namespace graze::broadphase
