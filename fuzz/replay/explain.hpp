// A report in words and in pictures.
#pragma once

#include <string>
#include <vector>

#include "core/tools/draw/draw.hpp"
#include "fuzz/replay/replay.hpp"

namespace graze::fuzz {

/// "3f2a91c07d55: reproduced"
std::string headline(const Item& item, const Report& report);

/// The headline, the fault, each engine's answer, how near the call was, and the settings. Safe for a
/// terminal.
std::string explain(const Item& item, const Report& report);

std::vector<draw::Panel> illustrate(const Item& item, const Report& report);

}  // namespace graze::fuzz
