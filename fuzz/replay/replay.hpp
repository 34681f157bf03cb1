// Decides whether a stored fault is still there.
#pragma once

#include <functional>
#include <string>

#include "fuzz/replay/item.hpp"
#include "fuzz/replay/refusal.hpp"
#include "fuzz/replay/run.hpp"
#include "fuzz/replay/sanitized.hpp"

namespace graze::fuzz {

/// A plain case is `reproduced` if it shows a fault, and else `fixed`.
enum class Result { reproduced, fixed, cannot_run };

struct Report {
    Result result = Result::cannot_run;
    std::string signature;
    std::string reason;           ///< One sentence.
    std::string explanation;      ///< For people, in several lines.
    std::optional<ChildRun> run;  ///< In this build.
    RefusalCause cause = RefusalCause::none;
};

/// What replaying needs of the machine. Tests plant subjects here.
struct ReplayEnvironment {
    /// Throws InvalidInput for an unknown name.
    std::function<oracle::Subject(std::string_view)> subject_named = oracle::subject_named;
    std::function<Limits(const Input&)> limits = [](const Input& input) { return limits_for(input); };
    SanitizedBuild sanitized;
};

/// Why the item cannot be run in this program on this machine, if so.
std::optional<Refusal> refusal_of(const Item& item, const ReplayEnvironment& environment);

/// With the item's subject and settings, and held to its expectation as well. There must be no refusal.
ChildRun run_item(const Item& item, const ReplayEnvironment& environment);

/// Whether this build lacks the sanitizers to see the recorded fault, which `run` did not meet.
bool needs_sanitizers(const Item& item, const ChildRun& run);

Report replay(const Item& item, ReplayEnvironment& environment);

/// {"id", "file", "status", "signature", "reason", "explanation", "kind", "relative_error", "obstacle"}
std::string report_json(const Item& item, const Report& report);

}  // namespace graze::fuzz
