// Carries an outcome from a child process to its parent. Not a stored format.
#pragma once

#include <string>

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

std::string packed(Outcome outcome);
Outcome unpacked(std::string_view bytes);

}  // namespace graze::fuzz
