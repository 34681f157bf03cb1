// What "still fails" means when a finding is shrunk: a fault of the same kind, beyond the tolerance and
// within the shape constraints. The signature may therefore change.
#pragma once

#include "fuzz/replay/replay.hpp"

namespace graze::fuzz {

/// A smaller finding with the same kind of fault; or the item as it is, if it has no fault here or none was
/// found. With `keep_error`, its relative error is no smaller either.
Item reduced(const Item& item, Host& host, bool keep_error = false);

}  // namespace graze::fuzz
