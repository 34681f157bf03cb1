#pragma once

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/palette.hpp"

namespace graze::fuzz::generate {

/// Two closed shapes near the origin that are likely to touch, exactly or to within rounding.
PairCase meeting(Palette& palette);

}  // namespace graze::fuzz::generate
