#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "fuzz/replay/item.hpp"
#include "fuzz/replay/raw.hpp"

namespace graze::fuzz {

/// "-" is standard input. Throws InvalidInput.
std::string read_bytes(const std::filesystem::path& file);

/// What a file holds: findings, cases, or one raw input. `target` may be empty. A raw input that has no
/// target by that or by its folder is decoded for each, and if some of them fail, only those are kept.
/// Warnings go to standard error.
std::vector<Item> load(const std::filesystem::path& file, std::string_view target,
                       const DecodeContext& campaign);

}  // namespace graze::fuzz
