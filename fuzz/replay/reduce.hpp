// What "still fails" means when a finding is shrunk: a fault of the same kind, beyond the tolerance and
// within the shape constraints. The signature may therefore change.
#pragma once

#include "fuzz/replay/replay.hpp"

namespace graze::fuzz {

struct Shrinking {
    bool keep_error = false;  ///< Whether the relative error must stay as large.
    double seconds = 20;
};

/// A smaller finding with the same kind of fault; or the item as it is, if it has no fault here or none was
/// found.
Item reduced(const Item& item, ReplayEnvironment& environment, Shrinking shrinking = {});

}  // namespace graze::fuzz
