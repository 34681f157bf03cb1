// libFuzzer's inputs: telling them from case files, and decoding them.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "fuzz/finding/finding.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {

/// libFuzzer names an input by its SHA-1, after "crash-" or the like if it failed.
bool has_raw_name(const std::filesystem::path& file);

/// A corpus keeps each target's inputs in a folder of its name.
std::optional<std::string_view> target_by_folder(const std::filesystem::path& file);

/// The kind of fault that libFuzzer's name for the file records; empty if none.
std::string kind_by_name(const std::filesystem::path& file);

/// The campaign that raw inputs come from. What they mean depends on it.
struct DecodeContext {
    std::string subject = "graze";
    /// A function, since it may have to start a command.
    std::function<TrialOptions()> options = [] { return TrialOptions{}; };
};

/// Runs nothing. `kind` may be empty.
Finding decoded(std::string_view bytes, std::string_view target, const DecodeContext& context,
                const std::string& kind);

}  // namespace graze::fuzz
