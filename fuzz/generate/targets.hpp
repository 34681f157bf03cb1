// The targets that turn bytes into trials.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "fuzz/input/trial.hpp"

namespace graze::fuzz {

/// What the bytes mean to a target with these options, for the subject of this name. Its problem is within
/// their shapes, unless next to nothing is. Throws InvalidInput if there is no such target.
Trial decode(std::string_view target, std::span<const std::uint8_t> bytes, const TrialOptions& options,
             std::string_view subject = "graze");

}  // namespace graze::fuzz
