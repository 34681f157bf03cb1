// Engines under test.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/case.hpp"
#include "core/model/settings.hpp"

namespace graze::oracle {

/// Answers a problem, or abstains. It is never shown what a case expects.
using Subject = std::function<std::optional<Answer>(const Problem&, const Settings&)>;

/// `graze` is the library. `float32` is the library behind inputs rounded to single precision: an engine with
/// real faults, for trying the suite out.
std::vector<std::string> subject_names();

/// Throws InvalidInput, listing the names, if there is no such subject.
Subject subject_named(std::string_view name);

}  // namespace graze::oracle
