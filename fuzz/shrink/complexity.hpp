// How hard a trial is to read. Only a cheaper trial is accepted, so shrinking cannot go round in circles.
#pragma once

#include <compare>
#include <cstddef>

#include "fuzz/input/trial.hpp"
#include "fuzz/shrink/parts.hpp"

namespace graze::fuzz {

struct Complexity {
    std::size_t structure = 0;
    std::size_t numbers = 0;

    auto operator<=>(const Complexity&) const = default;
};

/// `parts` are those of the trial's problem.
Complexity complexity_of(const Trial& trial, const Parts& parts);

/// Least for small integers, then for short decimals of moderate size.
std::size_t complexity_of(double number);

}  // namespace graze::fuzz
