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

struct Breach {
    const Law* law;
    Trial varied;
};

std::optional<Breach> first_breach(const Trial& trial, const Outcome& outcome,
                                   const oracle::Subject& subject) {
    if (!outcome.subject) return std::nullopt;
    for (const Law& law : laws()) {
        for (Trial& varied : law.vary(trial)) {
            const std::optional<Answer> other = subject(varied.problem, varied.settings);
            if (other && !law.holds(*outcome.subject, *other)) return Breach{&law, std::move(varied)};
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
    const std::optional<Breach> breach = first_breach(trial, outcome, subject);
    if (!breach) return std::nullopt;
    return Fault{.kind = std::string(breach->law->name), .description = std::string(breach->law->breach)};
}

}  // namespace

Outcome run_trial(const Trial& trial, const oracle::Subject& subject) {
    Outcome outcome{subject(trial.problem, trial.settings), oracle::ask_oracles(trial.problem)};
    outcome.fault = find_fault(trial, outcome, subject);
    if (outcome.fault) outcome.fault->signature = signature(trial.problem, outcome.fault->kind);
    return outcome;
}

std::pair<Trial, Outcome> at_its_source(Trial trial, Outcome outcome, const oracle::Subject& subject) {
    const std::optional<Breach> breach = first_breach(trial, outcome, subject);
    if (breach && breach->varied.problem == trial.problem && outcome.fault &&
        outcome.fault->kind == breach->law->name) {
        Outcome direct = run_trial(breach->varied, subject);
        if (direct.fault) return {breach->varied, std::move(direct)};
    }
    return {std::move(trial), std::move(outcome)};
}

}  // namespace graze::fuzz
