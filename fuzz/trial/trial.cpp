#include "fuzz/trial/trial.hpp"

#include <algorithm>

#include "fuzz/trial/box_promises.hpp"
#include "fuzz/trial/kind.hpp"
#include "fuzz/trial/laws.hpp"
#include "fuzz/trial/mistake.hpp"
#include "fuzz/trial/scenario_trial.hpp"
#include "fuzz/trial/slide_promises.hpp"
#include "fuzz/trial/terrain_promises.hpp"
#include "fuzz/trial/world_promises.hpp"
#include "oracle/tolerance/tolerance.hpp"

namespace graze::fuzz {
namespace {

/// In alphabetical order, so that swapping the shapes keeps the signature.
std::string kinds_of(const Placed& a, const Placed& b) {
    const auto [first, second] = std::minmax({name_of(kind_of(a.geometry)), name_of(kind_of(b.geometry))});
    return std::string(first).append("-").append(second);
}

std::string signature(const Trial& trial, const std::string& fault_kind) {
    std::string start = std::string(target_for(trial)) + "/" + fault_kind;
    if (const auto* pair = std::get_if<PairCase>(&trial.problem))
        return start + "/" + kinds_of(pair->a, pair->b);
    const auto* sweep = std::get_if<SweepCase>(&trial.problem);
    if (sweep == nullptr) return start;
    return start + (std::holds_alternative<Slide>(sweep->motion) ? "/slide/" : "/swing/") +
           kinds_of(sweep->a, sweep->b);
}

struct Breach {
    const Law* law;
    Trial varied;
};

bool keeps(const Law& law, const Trial& varied, const Outcome& outcome, const oracle::Subject& subject) {
    const std::optional<Answer> answer = subject(varied.problem, varied.settings);
    if (outcome.subject && answer && !law.holds(*outcome.subject, *answer)) return false;
    if (!law.keeps_distance || !outcome.measurement || !outcome.measurement->subject) return true;
    const std::optional<Distance> distance =
        subject.measure(std::get<PairCase>(varied.problem), varied.settings);
    return !distance || distance == outcome.measurement->subject;
}

std::optional<Breach> first_breach(const Trial& trial, const Outcome& outcome,
                                   const oracle::Subject& subject) {
    // An engine that may round may also break a law.
    if (!outcome.subject || subject.is_foreign() || trial.terms.tolerance > 0) return std::nullopt;
    if (std::holds_alternative<ScenarioCase>(trial.problem)) return std::nullopt;
    for (const Law& law : laws()) {
        for (Trial& varied : law.vary(trial)) {
            if (trial.terms.shapes.admits(varied.problem) && !keeps(law, varied, outcome, subject))
                return Breach{&law, std::move(varied)};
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
    if (outcome.measurement && oracle::is_fault(oracle::judge(*outcome.measurement)))
        return mistake_in(*outcome.measurement);
    if (const std::optional<Breach> breach = first_breach(trial, outcome, subject))
        return Fault{.kind = std::string(breach->law->name), .description = std::string(breach->law->breach)};
    if (!subject.is_library() || trial.terms.tolerance > 0) return std::nullopt;
    if (const auto* terrain = std::get_if<TerrainCase>(&trial.problem))
        return broken_terrain_promise(*terrain, trial.settings);
    const auto* scene = std::get_if<SceneCase>(&trial.problem);
    if (scene == nullptr) return std::nullopt;
    if (has_motion(trial.problem)) return broken_slide_promise(*scene, trial.settings);
    if (std::optional<Fault> fault = broken_box_promise(*scene, trial.settings)) return fault;
    return broken_promise(*scene, trial.settings, std::get<SceneAnswer>(*outcome.subject));
}

Outcome answers_to(const Trial& trial, const oracle::Subject& subject) {
    const double tolerance = trial.terms.tolerance;
    Outcome outcome{subject(trial.problem, trial.settings)};
    outcome.opinions = oracle::opinions_on(trial.problem, outcome.subject, tolerance);
    outcome.subject =
        oracle::forgiven(std::move(outcome.subject), trial.problem, outcome.opinions, tolerance);
    if (const auto* pair = std::get_if<PairCase>(&trial.problem); pair != nullptr && trial.distance) {
        outcome.measurement = oracle::forgiven(
            {subject.measure(*pair, trial.settings), oracle::ask_distance(*pair, outcome.opinions)},
            tolerance);
    }
    return outcome;
}

}  // namespace

std::string_view target_for(const Trial& trial) {
    if (std::holds_alternative<TerrainCase>(trial.problem)) return "terrain";
    if (std::holds_alternative<ScenarioCase>(trial.problem)) return "simulate";
    if (has_motion(trial.problem)) return "sweep";
    if (!std::holds_alternative<PairCase>(trial.problem)) return "scene";
    return trial.distance ? "distance" : "pair";
}

oracle::Verdict verdict_on(const Outcome& outcome, const Expectation& expected) {
    const oracle::Verdict verdict = oracle::judge(outcome.subject, outcome.opinions, expected);
    return outcome.measurement ? std::min(verdict, oracle::judge(*outcome.measurement, expected.distance))
                               : verdict;
}

Outcome run_trial(const Trial& trial, const oracle::Subject& subject) {
    Outcome outcome;
    try {
        const auto* scenario = std::get_if<ScenarioCase>(&trial.problem);
        outcome = scenario != nullptr ? try_scenario(*scenario) : answers_to(trial, subject);
        if (scenario == nullptr) outcome.fault = find_fault(trial, outcome, subject);
    } catch (const oracle::SubjectFailure& failure) {
        outcome = {.opinions = oracle::ask_oracles(trial.problem),
                   .fault = Fault{.kind = failure.kind(), .description = failure.what()}};
    }
    if (outcome.fault) outcome.fault->signature = signature(trial, outcome.fault->kind);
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
