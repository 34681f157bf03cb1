// One run of a subject on one problem, judged by the oracles and by the metamorphic relations.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "fuzz/cost/claims.hpp"
#include "fuzz/input/trial.hpp"
#include "oracle/compare/comparison/comparison.hpp"

namespace graze::fuzz {

struct Fault {
    /// What went wrong, whatever the shapes: "false-hit", "missed-pair", "oracles-disagree", "law-symmetry",
    /// ... Shrinking keeps it.
    std::string kind;
    /// Groups findings: "pair/false-miss/arc-segment".
    std::string signature;
    /// One sentence for a person.
    std::string description;
};

/// A fault that has no signature yet.
inline Fault fault(const char* kind, std::string description) {
    return {.kind = kind, .description = std::move(description)};
}

struct Outcome : oracle::Answers {
    std::optional<Fault> fault;
    std::optional<double> contact_error;  ///< The `relative_error` of a fault in a point, normal or contact.
    std::string log;                      ///< The standard error of a command that failed.
    std::optional<Work> work;             ///< Of a trial of cost, unless the subject abstained.
};

bool escapes_or_walks(const Problem& problem);

/// It asks for all that the case expects.
Trial trial_of(const Case& plain);

/// The fuzz target that makes such trials, such as "pair" or "terrain".
std::string_view target_for(const Trial& trial);

/// Depends on nothing but its arguments, so a stored trial meets the same fault again. If
/// `only_faults_matter`, an outcome without one may lack the oracles' answers. If `cgal_may_suffice`, an
/// answer that CGAL confirms is spared Boost, the relations and the invariants, and `skips_boost` says so.
Outcome run_trial(const Trial& trial, const oracle::Subject& subject, bool only_faults_matter = false,
                  bool cgal_may_suffice = false);

/// A fault that showed only under a relation's other settings, as the trial that has those settings. A
/// finding then names the vector target and the volumes that are wrong. Any other fault comes back as it is.
std::pair<Trial, Outcome> with_failing_settings(Trial trial, Outcome outcome, const oracle::Subject& subject);

}  // namespace graze::fuzz
