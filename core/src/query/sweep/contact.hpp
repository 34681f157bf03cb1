#pragma once

#include "core/src/query/sweep/event.hpp"

namespace graze::sweep {

/// The event in doubles. This is the one routine that rounds a time, point or normal. Its caller is
/// flattened, and with all the exact arithmetic inlined there, a compiler would not finish.
[[gnu::noinline]] Contact contact_of(const Event& event);

}  // namespace graze::sweep
