#pragma once

#include "core/sweep/event.hpp"

namespace graze::sweep {

/// The event in doubles. This is the one routine that rounds a time, point or normal.
Contact contact_of(const Event& event);

}  // namespace graze::sweep
