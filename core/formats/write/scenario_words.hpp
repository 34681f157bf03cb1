// The end of a scenario, for people.
#pragma once

#include <string>

#include "core/formats/cases/scenario.hpp"

namespace graze::io {

/// The counts, and then a line for each of the first bodies and for what waits.
std::string in_words(const ScenarioAnswer& end);

}  // namespace graze::io
