// The tests of still shapes, put to two parts at a moment of their course. Such a moment holds no root.
#pragma once

#include "core/sweep/encounter.hpp"

namespace graze::sweep {

bool hit_at(const Encounter& encounter, const Vec<Real>& clock, bool fast_stage);

/// Whether they hit between two moments, the earlier first, with no event between them.
bool hit_between(const Encounter& encounter, const Vec<Real>& after, const Vec<Real>& before,
                 bool fast_stage);

}  // namespace graze::sweep
