#pragma once

#include "fuzz/replay/replay.hpp"

namespace graze::fuzz {

/// A smaller finding with the same kind of fault; or the item as it is, if it has no fault here or none was
/// found.
Item reduced(const Item& item, Host& host);

}  // namespace graze::fuzz
