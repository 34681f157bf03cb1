#pragma once

#include "core/formats/cases/case.hpp"

namespace graze::oracle {

/// Whether the shapes are proved to hit still after any shift of one by up to `tolerance`. It is cautious: it
/// may fail to prove that, but never says so wrongly.
bool hits_beyond(const PairCase& pair, double tolerance);

}  // namespace graze::oracle
