#pragma once

#include "core/src/base/compiler.hpp"
#include "core/src/query/sweep/event.hpp"

namespace graze::sweep {

/// The event in doubles. This is the one routine that rounds a time, point or normal. Its caller is
/// flattened, and with all the exact arithmetic inlined there, a compiler would not finish.
GRAZE_NOINLINE Contact contact_of(const Event& event);

}  // namespace graze::sweep
