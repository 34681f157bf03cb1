// What a fuzz input means, as plain data. Generators make it, properties judge it, and findings store it.
#pragma once

#include "core/formats/cases/case.hpp"
#include "core/formats/cases/settings.hpp"
#include "oracle/engines/promises/promises.hpp"

namespace graze::fuzz {

using oracle::QueryKind;
using oracle::ShapeConstraints;
using TrialOptions = oracle::Promises;

struct Trial {
    Problem problem;
    Settings settings;
    bool distance = false;  ///< Whether a pair is measured too.
    bool contact = false;   ///< Whether the subject is asked what `--contact` adds.
    TrialOptions options;
    bool cost = false;  ///< Whether the subject's work is held to its bound.

    double tolerance() const { return options.tolerance_for(problem, distance || contact); }

    bool operator==(const Trial&) const = default;
};

}  // namespace graze::fuzz
