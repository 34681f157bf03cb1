#include "fuzz/trial/trial.hpp"

#include <algorithm>

#include "fuzz/trial/kind.hpp"
#include "fuzz/trial/laws.hpp"
#include "fuzz/trial/mistake.hpp"

namespace graze::fuzz {
namespace {

/// A pair's kinds are in alphabetical order, so that swapping the shapes keeps the signature.
std::string signature(const Problem& problem, const std::string& fault_kind) {
    const auto* pair = std::get_if<PairCase>(&problem);
    if (pair == nullptr) return "scene/" + fault_kind;
    const auto [first, second] =
        std::minmax({name_of(kind_of(pair->a.geometry)), name_of(kind_of(pair->b.geometry))});
    return ("pair/" + fault_kind).append("/").append(first).append("-").append(second);
}

std::optional<Fault> broken_law(const Trial& trial, const Answer& answer, const oracle::Subject& subject) {
    for (const Law& law : laws()) {
        Trial varied = trial;
        if (!law.vary(varied)) continue;
        const std::optional<Answer> other = subject(varied.problem, varied.settings);
        if (other && !law.holds(answer, *other)) {
            return Fault{.kind = std::string(law.name), .description = std::string(law.breach)};
        }
    }
    return std::nullopt;
}

std::optional<Fault> find_fault(const Trial& trial, const Outcome& outcome, const oracle::Subject& subject) {
    const oracle::Verdict verdict = oracle::judge(outcome.subject, outcome.opinions);
    if (verdict == oracle::Verdict::oracles_disagree) {
        return Fault{.kind = "oracles-disagree", .description = "CGAL and Boost contradict each other."};
    }
    if (!outcome.subject) return std::nullopt;
    if (verdict == oracle::Verdict::subject_wrong) return mistake_in(*outcome.subject, outcome.opinions);
    return broken_law(trial, *outcome.subject, subject);
}

}  // namespace

Outcome run_trial(const Trial& trial, const oracle::Subject& subject) {
    Outcome outcome{subject(trial.problem, trial.settings), oracle::ask_oracles(trial.problem)};
    outcome.fault = find_fault(trial, outcome, subject);
    if (outcome.fault) outcome.fault->signature = signature(trial.problem, outcome.fault->kind);
    return outcome;
}

}  // namespace graze::fuzz
