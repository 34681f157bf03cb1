#pragma once

#include <optional>

#include "core/formats/cases/case.hpp"
#include "core/formats/cases/settings.hpp"

namespace graze::oracle {

/// The best that an engine which stores single precision can do: the exact answer for the rounded inputs.
/// Abstains if a number overflows a float, or underflows to zero.
std::optional<Answer> answer_in_float32(const Problem& problem, const Settings& settings);
std::optional<Distance> measure_in_float32(const PairCase& pair, const Settings& settings);

}  // namespace graze::oracle
