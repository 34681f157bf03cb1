// A finding as a standalone program. The engine's adapter writes the text.
#pragma once

#include <string>

#include "fuzz/replay/replay.hpp"

namespace graze::fuzz {

struct Reproducer {
    std::string text;
    std::string extension;  ///< Letters and digits.
};

/// It expects graze's answer, once the oracles have verified that. Throws InvalidInput if there is no such
/// answer, or the subject writes no program.
Reproducer program_for(const Item& item, const Report& report, const oracle::Subject& subject);

}  // namespace graze::fuzz
