#pragma once

#include "core/formats/cases/case.hpp"

namespace graze::fuzz {

/// On formulas of the pair's numbers, no number type may be sure of a wrong sign. It fails by `require`.
void check_number_types(PairCase pair);

}  // namespace graze::fuzz
