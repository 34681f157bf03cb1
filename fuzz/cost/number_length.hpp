#pragma once

#include <cstdint>

#include "core/formats/cases/case.hpp"

namespace graze::fuzz {

/// B in README.md: the bits from the highest of any length to the lowest, and those of the turns above one
/// member. Of the poses that the two shapes of a pair or a sweep share, only the longest counts.
std::uint64_t bits_in(Problem problem);

}  // namespace graze::fuzz
