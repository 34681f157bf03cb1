#include "fuzz/replay/replay.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <graze/error.hpp>

#include "core/formats/write/case_writer.hpp"
#include "fuzz/cost/meter.hpp"
#include "fuzz/properties/cost_trial.hpp"
#include "fuzz/properties/mismatch.hpp"
#include "fuzz/replay/explain.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::fuzz {
namespace {

constexpr std::array<std::string_view, 3> result_names{"reproduced", "fixed", "cannot-run"};

constexpr std::array<std::string_view, 8> cause_names{"",        "machine", "shapes",     "format",
                                                      "subject", "build",   "abstention", "unjudged"};

std::optional<Refusal> missing_vector_target(const Settings& settings) {
    const std::vector<std::string> here = vector_targets();
    if (settings.vector_target.empty() || std::ranges::count(here, settings.vector_target) > 0)
        return std::nullopt;
    return Refusal{RefusalCause::machine,
                   fmt::format("it ran on the vector target {}, and this machine and build have only {}",
                               io::quoted(settings.vector_target), fmt::join(here, ", "))};
}

/// The fuzzer has no expectations; a case file may.
void hold_to_expectation(const Item& item, Outcome& outcome) {
    if (oracle::verdict_on(outcome, item.finding.expected) != oracle::Verdict::unexpected) return;
    outcome.fault = {"unexpected", fmt::format("{}/unexpected", target_of(item.finding.input)),
                     "The case expects another answer than the engines give."};
}

bool was_judged(const Item& item, const Outcome& outcome) {
    // That the oracles agree again can be seen without the subject.
    if (item.trial() == nullptr || item.finding.fault.kind == "oracles-disagree") return true;
    // Work needs no oracle.
    if (outcome.work && (!item.records_fault() || !outcome.subject || is_past_bound(item.finding.fault)))
        return true;
    // So can a run that now stops with an error where it used to break an invariant.
    const bool is_scenario = std::holds_alternative<ScenarioCase>(item.trial()->problem);
    if (is_scenario && !outcome.subject && !item.finding.fault.signature.empty()) return true;
    return oracle::verdict_on(outcome, item.finding.expected) == oracle::Verdict::agreed;
}

Report conclude(const Item& item, const ChildRun& run) {
    const Fault& recorded = item.finding.fault;
    if (const std::optional<Fault>& fault = run.outcome.fault) {
        // The campaign tells crashes apart by their stacks, which is more than the kind that is known here.
        const bool keeps_signature = !run.returned && !oracle::runs_as_command(item.finding.subject) &&
                                     fault->kind == recorded.kind && !recorded.signature.empty();
        return {Result::reproduced, keeps_signature ? recorded.signature : fault->signature,
                fault->description};
    }
    if (was_judged(item, run.outcome)) {
        const bool is_lenient = item.trial() != nullptr && item.trial()->tolerance() > 0;
        return {Result::fixed, recorded.signature,
                is_lenient ? "No fault shows beyond the tolerance." : "No fault shows."};
    }
    const bool answered = oracle::was_answered(run.outcome);
    return {.signature = recorded.signature,
            .reason = answered ? "nothing can judge the subject's answer" : "the subject abstains",
            .cause = answered ? RefusalCause::unjudged : RefusalCause::abstention};
}

Report refused(const Item& item, const Refusal& refusal) {
    Report report{
        .signature = item.finding.fault.signature, .reason = refusal.reason, .cause = refusal.cause};
    report.explanation = explain(item, report);
    return report;
}

Report replay_sanitized(const Item& item, SanitizedBuild& build) {
    if (const auto refusal = build.refusal_of(item.finding)) return refused(item, *refusal);
    const std::optional<SanitizedReport> said = build.replay(item);
    const auto* name = said ? std::ranges::find(result_names, said->status) : result_names.end();
    if (name == result_names.end())
        return refused(item, {RefusalCause::build, "the sanitized build gave no report"});
    return {static_cast<Result>(name - result_names.begin()), said->signature, said->reason,
            said->explanation};
}

}  // namespace

std::optional<Refusal> refusal_of(const Item& item, const ReplayEnvironment& environment) {
    if (!item.unsupported.empty()) return Refusal{RefusalCause::format, item.unsupported};
    try {
        environment.subject_named(item.finding.subject);
    } catch (const InvalidInput&) {
        return Refusal{
            RefusalCause::subject,
            fmt::format(
                "its subject {} is not built in, and a file cannot start a command; name one with --subject",
                io::quoted(item.finding.subject))};
    }
    const Trial* trial = item.trial();
    if (trial == nullptr) return std::nullopt;
    if (!trial->options.shapes.admits(trial->problem))
        return Refusal{RefusalCause::shapes,
                       "it is outside the shapes " + io::quoted(trial->options.shapes.words)};
    if (trial->cost && !meter_program()) return Refusal{RefusalCause::build, std::string(meter_is_missing)};
    if (environment.subject_named(item.finding.subject).is_foreign()) return std::nullopt;
    return missing_vector_target(trial->settings);
}

ChildRun run_item(const Item& item, const ReplayEnvironment& environment) {
    const Limits limits = environment.limits(item.finding.input);
    const oracle::Subject subject = environment.subject_named(item.finding.subject);
    subject.set_case_id(item.id());
    ChildRun run = run_input(item.finding.input, subject, limits);
    if (item.trial() == nullptr) return run;
    if (!run.returned) run.outcome.oracle_results = ask_oracles_safely(item.trial()->problem, limits);
    if (!run.outcome.fault) hold_to_expectation(item, run.outcome);
    return run;
}

bool needs_sanitizers(const Item& item, const ChildRun& run) {
    if (oracle::runs_as_command(item.finding.subject)) return false;
    const std::string& kind = item.finding.fault.kind;
    if (kind == "sanitizer" || kind == "leak") return !can_see(this_build(), item.finding);
    // Sanitized builds also keep their assertions, and turn stray reads into crashes.
    const bool was_sanitized = item.finding.build.sanitizer != "none";
    return kind == "crash" && was_sanitized && !run.outcome.fault && !can_see(this_build(), item.finding);
}

Report replay(const Item& item, ReplayEnvironment& environment) {
    if (const auto refusal = refusal_of(item, environment)) return refused(item, *refusal);
    ChildRun run = run_item(item, environment);
    const bool lacks_sanitizers = needs_sanitizers(item, run);
    Report report = lacks_sanitizers ? replay_sanitized(item, environment.sanitized) : Report{};
    // A fault that shows without sanitizers is a fault all the same.
    const bool concludes_here =
        !lacks_sanitizers || (run.outcome.fault && report.result != Result::reproduced);
    if (concludes_here) report = conclude(item, run);
    report.run = std::move(run);
    if (concludes_here) report.explanation = explain(item, report);
    return report;
}

std::string report_json(const Item& item, const Report& report) {
    const Outcome* outcome = report.run && report.run->outcome.fault ? &report.run->outcome : nullptr;
    std::optional<double> error;
    if (outcome != nullptr && item.trial() != nullptr)
        error = relative_error(item.trial()->problem, *outcome);
    return fmt::format(R"({{"id":{},"file":{},"status":"{}","signature":{},"reason":{},"explanation":{},)"
                       R"("kind":{},"relative_error":{},"obstacle":"{}"}})",
                       io::to_json(item.id()), io::quoted(item.file),
                       result_names.at(static_cast<std::size_t>(report.result)), io::quoted(report.signature),
                       io::quoted(report.reason), io::quoted(report.explanation),
                       io::quoted(outcome != nullptr ? outcome->fault->kind : item.finding.fault.kind),
                       error ? fmt::to_string(*error) : "null",
                       cause_names.at(static_cast<std::size_t>(report.cause)));
}

}  // namespace graze::fuzz
