#pragma once

#include <string>
#include <string_view>

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

inline constexpr std::string_view gtest_includes =
    "#include <gtest/gtest.h>\n\n#include <algorithm>\n#include <set>\n\n#include <graze/graze.hpp>\n";

/// A GoogleTest that holds the library's public interface to `truth`, and a pair also to any `gap`. The id
/// may be any text.
std::string gtest_source(std::string_view id, const Trial& trial, const Answer& truth,
                         const std::optional<oracle::DistanceResult>& gap = {});

}  // namespace graze::fuzz
