#include "fuzz/properties/run_trial.hpp"

#include <algorithm>

#include <graze/error.hpp>

#include "core/src/base/too_deep.hpp"
#include "fuzz/input/buffers.hpp"
#include "fuzz/input/kind.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/properties/box_invariants.hpp"
#include "fuzz/properties/contact_invariants.hpp"
#include "fuzz/properties/cost_trial.hpp"
#include "fuzz/properties/interface.hpp"
#include "fuzz/properties/metamorphic_relations.hpp"
#include "fuzz/properties/mismatch.hpp"
#include "fuzz/properties/mistake.hpp"
#include "fuzz/properties/query_invariants.hpp"
#include "fuzz/properties/scenario_trial.hpp"
#include "fuzz/properties/slide_invariants.hpp"
#include "fuzz/properties/terrain_invariants.hpp"
#include "fuzz/properties/world_invariants.hpp"

namespace graze::fuzz {
namespace {

std::string shapes_part(const PairCase& pair, const std::optional<Motion>& motion = {}) {
    const char* way = !motion ? "/" : std::holds_alternative<Slide>(*motion) ? "/slide/" : "/swing/";
    return way + kinds_of(pair.a.geometry, pair.b.geometry);
}

/// The kind of the first query that the subject has wrong.
std::string shapes_part(const TerrainCase& terrain, const Outcome& outcome) {
    const auto* truth = std::get_if<oracle::TerrainResult>(&outcome.oracle_results.cgal);
    if (truth == nullptr || (outcome.fault->kind != "false-hit" && outcome.fault->kind != "false-miss"))
        return "";
    const std::vector<bool>& said = std::get<TerrainAnswer>(*outcome.subject).hits;
    std::size_t number = 0;
    for (const Step& step : terrain.steps) {
        const auto* query = std::get_if<QueryStep>(&step);
        if (query == nullptr) continue;
        if (truth->hits.at(number) == !said.at(number))
            return std::string(query->motion ? "/slide/" : "/").append(signature_name(query->shape.geometry));
        ++number;
    }
    return "";
}

/// Empty if the fault is not about particular shapes.
std::string shapes_part(const Problem& problem, const Outcome& outcome) {
    if (const auto* pair = std::get_if<PairCase>(&problem)) return shapes_part(without_clearance(*pair));
    if (const auto* sweep = std::get_if<SweepCase>(&problem))
        return shapes_part(PairCase{sweep->a, sweep->b}, sweep->motion);
    if (const auto* terrain = std::get_if<TerrainCase>(&problem)) return shapes_part(*terrain, outcome);
    const std::vector<Mismatch> mismatches = mismatches_in(problem, outcome);
    return mismatches.empty() ? "" : shapes_part(mismatches.front().pair, mismatches.front().motion);
}

std::string signature(const Trial& trial, const Outcome& outcome) {
    return std::string(target_for(trial)) + "/" + outcome.fault->kind + shapes_part(trial.problem, outcome);
}

struct Violation {
    const MetamorphicRelation* relation;
    Trial varied;
};

/// A large and deep overlap may rightly take more than `max_depth_steps`. So may a small one without the fast
/// stage, where the search crosses every two curves.
bool may_refuse_depth(Trial trial) {
    return !trial.settings.tuning.fast_stage || Numbers(trial.problem).points.size() > 100;
}

std::optional<Answer> answer_unless_too_deep(const Trial& trial, const oracle::Subject& subject) {
    try {
        return subject(trial.problem, trial.settings);
    } catch (const TooDeep&) {
        if (!may_refuse_depth(trial)) throw;
        return std::nullopt;
    }
}

bool keeps(const MetamorphicRelation& relation, const Trial& trial, const Trial& varied,
           const Outcome& outcome, const oracle::Subject& subject) {
    const std::optional<Answer> answer = answer_unless_too_deep(varied, subject);
    if (outcome.subject && answer && !relation.holds(*outcome.subject, *answer)) return false;
    if (outcome.contact && varied.problem == trial.problem) {
        const std::optional<ContactAnswer> contact = subject.contact(varied.problem, varied.settings);
        if (contact != outcome.contact && (contact || !may_refuse_depth(varied))) return false;
    }
    if (!relation.keeps_distance || !outcome.measurement || !outcome.measurement->subject) return true;
    const std::optional<Distance> distance =
        subject.measure(std::get<PairCase>(varied.problem), varied.settings);
    return !distance || distance == outcome.measurement->subject;
}

std::optional<Violation> first_violation(const Trial& trial, const Outcome& outcome,
                                         const oracle::Subject& subject) {
    // An engine that may round may also break a relation.
    if (!outcome.subject || subject.is_foreign() || trial.tolerance() > 0) return std::nullopt;
    if (std::holds_alternative<ScenarioCase>(trial.problem)) return std::nullopt;
    for (const MetamorphicRelation& relation : metamorphic_relations()) {
        for (Trial& varied : relation.vary(trial)) {
            if (trial.options.shapes.admits(varied.problem) &&
                !keeps(relation, trial, varied, outcome, subject))
                return Violation{&relation, std::move(varied)};
        }
    }
    return std::nullopt;
}

std::optional<Fault> fault_of_refused_depth(const Trial& trial) {
    if (may_refuse_depth(trial)) return std::nullopt;
    return fault("refused-depth", "The subject refuses a depth, though the shapes are small.");
}

/// These cost so little beside the oracles that every case gets them.
std::optional<Fault> check_contact(const Trial& trial, const Outcome& outcome) {
    if (!trial.contact) return std::nullopt;
    const auto* sweep = std::get_if<SweepAnswer>(&*outcome.subject);
    const bool lacks_normal = sweep != nullptr && sweep->hit && !sweep->normal;
    if (!outcome.contact_check.is_withheld && !lacks_normal) return check_contact_invariants(trial.problem);
    return fault_of_refused_depth(trial);
}

std::optional<Fault> check_scene_invariants(const SceneCase& scene, const Trial& trial,
                                            const Outcome& outcome) {
    if (std::optional<Fault> fault = check_query_invariants(scene, trial.settings)) return fault;
    // The others need the pairs that hit.
    if (scene.within) return std::nullopt;
    if (has_motion(trial.problem)) return check_slide_invariants(scene, trial.settings);
    if (std::optional<Fault> fault = check_box_invariants(scene, trial.settings)) return fault;
    return check_world_invariants(scene, trial.settings, std::get<SceneAnswer>(*outcome.subject));
}

std::optional<Fault> find_fault(const Trial& trial, const Outcome& outcome, const oracle::Subject& subject) {
    const oracle::Verdict verdict = oracle::judge(outcome.subject, outcome.oracle_results);
    if (verdict == oracle::Verdict::oracles_disagree) {
        return Fault{.kind = "oracles-disagree", .description = "CGAL and Boost contradict each other."};
    }
    if (!outcome.subject) return std::nullopt;
    if (verdict == oracle::Verdict::subject_wrong)
        return mistake_in(*outcome.subject, outcome.oracle_results);
    if (outcome.measurement && oracle::is_fault(oracle::judge(*outcome.measurement)))
        return mistake_in(*outcome.measurement);
    if (outcome.contact_check.objection) return mistake_in(*outcome.contact_check.objection);
    if (const std::optional<Violation> violation = first_violation(trial, outcome, subject))
        return Fault{.kind = std::string(violation->relation->name),
                     .description = std::string(violation->relation->description)};
    if (!subject.is_library() || trial.tolerance() > 0) return std::nullopt;
    if (std::optional<Fault> fault = check_contact(trial, outcome)) return fault;
    if (std::optional<Fault> fault = check_interface(trial, outcome)) return fault;
    if (const auto* terrain = std::get_if<TerrainCase>(&trial.problem))
        return check_terrain_invariants(*terrain, trial.settings);
    const auto* scene = std::get_if<SceneCase>(&trial.problem);
    return scene != nullptr ? check_scene_invariants(*scene, trial, outcome) : std::nullopt;
}

Outcome compare_and_find_fault(const Trial& trial, const oracle::Subject& subject, bool only_faults_matter,
                               bool cgal_may_suffice) {
    oracle::ComparisonOptions options{trial.distance, trial.contact, trial.tolerance(), only_faults_matter,
                                      cgal_may_suffice};
    const oracle::Comparison comparison =
        oracle::compare_with_oracles(subject, trial.problem, trial.settings, options);
    Outcome outcome{comparison.answers};
    if (outcome.oracle_results.skips_boost) {
        if (oracle::verdict_on(outcome) == oracle::Verdict::agreed && !check_contact(trial, outcome))
            return outcome;
        // The subject is not asked again, since a race might not repeat.
        outcome.oracle_results = oracle::ask_oracles(trial.problem, comparison.given_answer);
    }
    if (const std::optional<oracle::SubjectFailure>& failure = comparison.failure) {
        outcome.fault = fault(failure->kind(), failure->what());
        outcome.log = failure->log();
    } else if (!outcome.is_excused) {
        outcome.fault = find_fault(trial, outcome, subject);
    }
    if (outcome.fault && (outcome.fault->kind == "wrong-contact" || outcome.contact_check.objection)) {
        // A time that was put right has lost its point and normal.
        if (outcome.oracle_results.objection) outcome.subject = comparison.given_answer;
        outcome.contact_error = least_forgiving(trial.problem, [&](double tolerance) {
            options.tolerance = tolerance;
            return oracle::contacts_pass(comparison, subject, trial.problem, trial.settings, options);
        });
    }
    return outcome;
}

/// The library rightly refuses a walk that does.
bool may_walk_out_of_range(Problem problem) {
    return escapes_or_walks(problem) && Numbers(problem).size() > max_magnitude / 16;
}

}  // namespace

bool escapes_or_walks(const Problem& problem) {
    const auto* scene = std::get_if<SceneCase>(&problem);
    return scene != nullptr &&
           std::ranges::any_of(scene->queries, [](const Query& query) { return query.escape || query.walk; });
}

Trial trial_of(const Case& plain) {
    const oracle::ComparisonOptions options = oracle::covering(plain.expected, {});
    return {.problem = plain.problem, .distance = options.distance, .contact = options.contact};
}

std::string_view target_for(const Trial& trial) {
    if (trial.cost) return "cost";
    if (std::holds_alternative<TerrainCase>(trial.problem)) return "terrain";
    if (std::holds_alternative<ScenarioCase>(trial.problem)) return "simulate";
    if (trial.contact || escapes_or_walks(trial.problem)) return "contact";
    if (has_motion(trial.problem)) return "sweep";
    if (std::holds_alternative<SceneCase>(trial.problem)) return "scene";
    return trial.distance ? "distance" : "pair";
}

Outcome run_trial(const Trial& trial, const oracle::Subject& subject, bool only_faults_matter,
                  bool cgal_may_suffice) {
    if (trial.cost) return try_cost(trial, subject);
    const auto* scenario = std::get_if<ScenarioCase>(&trial.problem);
    Outcome outcome;
    try {
        outcome = scenario != nullptr
                      ? try_scenario(*scenario)
                      : compare_and_find_fault(trial, subject, only_faults_matter, cgal_may_suffice);
    } catch (const TooDeep&) {
        outcome.fault = fault_of_refused_depth(trial);
    } catch (const InvalidInput&) {
        if (!may_walk_out_of_range(trial.problem)) throw;
    }
    if (outcome.fault) outcome.fault->signature = signature(trial, outcome);
    return outcome;
}

std::pair<Trial, Outcome> with_failing_settings(Trial trial, Outcome outcome,
                                                const oracle::Subject& subject) {
    const std::optional<Violation> violation = first_violation(trial, outcome, subject);
    if (violation && violation->varied.problem == trial.problem && outcome.fault &&
        outcome.fault->kind == violation->relation->name) {
        Outcome direct = run_trial(violation->varied, subject);
        if (direct.fault) return {violation->varied, std::move(direct)};
    }
    return {std::move(trial), std::move(outcome)};
}

}  // namespace graze::fuzz
