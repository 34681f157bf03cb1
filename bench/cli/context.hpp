#pragma once

#include <optional>
#include <string>

#include "bench/harness/results.hpp"

namespace graze::bench {

/// The vector target of that name, or the best one here. Throws InvalidInput if this machine lacks it.
std::string vector_target_named(const std::optional<std::string>& name);

/// Notes the compiler, graze's vector target and how each peer was built.
void note_builds(Results& results, const std::string& vector_target);

}  // namespace graze::bench
