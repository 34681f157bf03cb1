// What contacts and walks promise beyond what the oracles verify. Each check fails by `require`.
#pragma once

#include "core/formats/cases/case.hpp"

namespace graze::fuzz {

void check_other_end(PairCase pair);

/// Of each walk in a scene without frames.
void check_walks(SceneCase scene);

}  // namespace graze::fuzz
