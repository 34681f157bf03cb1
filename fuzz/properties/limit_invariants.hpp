// The limit on pairs, lowered to what a small scene has.
#pragma once

#include "core/formats/cases/case.hpp"
#include "core/formats/cases/settings.hpp"

namespace graze::fuzz {

/// A frame with just as many pairs as the limit is answered, and one with more is refused and moves nothing.
/// It fails by `require`.
void check_pair_limit(const SceneCase& scene, const Settings& settings);

}  // namespace graze::fuzz
