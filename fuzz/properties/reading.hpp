#pragma once

#include <optional>
#include <string_view>

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

/// Reads any text as a case file. Each entry must be refused with a reason, or else read back the
/// same once it is written.
std::optional<Fault> try_reading(std::string_view text);

}  // namespace graze::fuzz
