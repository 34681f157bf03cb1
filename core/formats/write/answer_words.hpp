// The answers to sweeps and casts, for people.
#pragma once

#include <string>

#include "core/formats/cases/case.hpp"

namespace graze::io {

/// "miss", or "hit at time 0.25, point (1, 2), normal (0, 1)" with as much of that as the answer has.
std::string in_words(const SweepAnswer& sweep);

/// "nothing", or "shape 3 at time 0.25, ...".
std::string in_words(const CastAnswer& cast);

}  // namespace graze::io
