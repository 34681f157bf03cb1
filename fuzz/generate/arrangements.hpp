#pragma once

#include "core/formats/cases/case.hpp"
#include "fuzz/generate/number_pool.hpp"

namespace graze::fuzz::generate {

/// Two closed shapes near the origin that are likely to touch, exactly or to within rounding.
PairCase arranged_pair(NumberPool& pool);

}  // namespace graze::fuzz::generate
