#pragma once

#include <string>

#include "core/formats/cases/settings.hpp"
#include "fuzz/generate/choices.hpp"

namespace graze::fuzz::generate {

/// One of those that this machine has.
std::string any_vector_target(Choices& choices);

/// Those that bear on a pair. The strategy and the threads keep their defaults.
Settings any_settings(Choices& choices);

}  // namespace graze::fuzz::generate
