#pragma once

#include <optional>

#include "core/formats/cases/case.hpp"
#include "core/formats/cases/settings.hpp"

namespace graze::naive {

/// The subject `naive`. It abstains on a case that has a shape or a question that the method has no notion
/// of. Of the settings it heeds only the choice of outer bound and inner volume.
std::optional<Answer> answer(const Problem& problem, const Settings& settings = {});

}  // namespace graze::naive
