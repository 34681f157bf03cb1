#include "fuzz/replay/reduce.hpp"

#include <algorithm>

#include "fuzz/properties/cost_trial.hpp"
#include "fuzz/properties/mismatch.hpp"
#include "fuzz/replay/failing_pair.hpp"
#include "fuzz/shrink/shrink.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::fuzz {
namespace {

/// Shrinks an input whose fault `first` has just shown.
class Reduction {
public:
    Reduction(const Item& item, const ChildRun& first, const ReplayEnvironment& environment,
              Shrinking shrinking)
        : first_(first),
          seconds_(shrinking.seconds),
          kind_(first.outcome.fault->kind),
          environment_(environment),
          subject_(environment.subject_named(item.finding.subject)) {
        if (shrinking.keep_error && item.trial() != nullptr)
            least_error_ = relative_error(item.trial()->problem, first.outcome);
    }

    Input smaller(const Input& input) const {
        const ShrinkLimits effort{.time = std::chrono::duration<double>(seconds_)};
        if (const auto* text = std::get_if<ReaderInput>(&input)) {
            const auto still_fails = [&](const std::string& bytes) { return fails(ReaderInput{bytes}); };
            return ReaderInput{shrink_text(text->bytes, still_fails, effort)};
        }
        const auto still_fails = [&](const Trial& trial) {
            return trial.options.shapes.admits(trial.problem) && fails(trial);
        };
        return portable(shrink(head_start(std::get<Trial>(input)), still_fails, effort));
    }

private:
    /// Waiting out the full limit at every step would allow two steps. The result is run with the full limit.
    bool fails(const Input& input) const {
        Limits limits = environment_.limits(input);
        limits.cpu_seconds = std::min(limits.cpu_seconds, limits_for(input, /*hang_seconds=*/4).cpu_seconds);
        if (kind_ == "hang") limits.cpu_seconds /= 20;
        const Outcome outcome = run_input(input, subject_, limits).outcome;
        if (!outcome.fault || outcome.fault->kind != kind_) return false;
        return !least_error_ || relative_error(std::get<Trial>(input).problem, outcome) >= least_error_;
    }

    /// A scene is usually wrong about two shapes whatever the others do, and the answers say which two.
    Trial head_start(const Trial& trial) const {
        const auto* scene = std::get_if<SceneCase>(&trial.problem);
        const auto failing =
            scene != nullptr ? find_failing_pair(trial.problem, first_.outcome) : std::nullopt;
        if (!failing) return trial;
        Trial few = trial;
        few.problem = with_only(*scene, failing->bodies);
        return fails(few) ? few : trial;
    }

    /// Every machine has the last vector target, so a finding that fails on it can be replayed anywhere.
    Trial portable(const Trial& trial) const {
        if (is_past_bound(*first_.outcome.fault)) return trial;
        Trial plain = trial;
        plain.settings.vector_target = vector_targets().back();
        return fails(plain) ? plain : trial;
    }

    const ChildRun& first_;
    double seconds_;
    std::string kind_;
    const ReplayEnvironment& environment_;
    oracle::Subject subject_;
    std::optional<double> least_error_;
};

Item holding(const std::string& file, Finding finding) {
    std::string line = finding_line(finding);
    return {file, std::move(finding), std::move(line)};
}

Finding record(const Item& item, const ChildRun& run) {
    Outcome outcome = run.outcome;
    const Fault& recorded = item.finding.fault;
    if (!run.returned && !oracle::runs_as_command(item.finding.subject) &&
        outcome.fault->kind == recorded.kind)
        outcome.fault->signature = recorded.signature;
    const std::string target(item.finding.target.empty() ? target_of(item.finding.input)
                                                         : item.finding.target);
    Finding finding = item.trial() != nullptr
                          ? make_finding(*item.trial(), outcome, target, item.finding.subject)
                          : make_finding(std::get<ReaderInput>(item.finding.input).bytes, *outcome.fault);
    finding.log = run.log;
    return finding;
}

Item reduced_with_sanitizers(const Item& item, SanitizedBuild& build) {
    if (build.refusal_of(item.finding)) return item;
    std::string line = build.shrink(item);
    std::optional<Finding> finding = read_finding(line);
    return finding ? Item{item.file, std::move(*finding), std::move(line)} : item;
}

}  // namespace

Item reduced(const Item& item, ReplayEnvironment& environment, Shrinking shrinking) {
    if (refusal_of(item, environment)) return item;
    const ChildRun first = run_item(item, environment);
    if (needs_sanitizers(item, first)) return reduced_with_sanitizers(item, environment.sanitized);
    // What a case expects is true only of its own shapes.
    if (!first.outcome.fault || first.outcome.fault->kind == "unexpected") return item;

    Item small{item.file, item.finding};
    small.finding.expected = {};
    small.finding.input = Reduction(item, first, environment, shrinking).smaller(item.finding.input);
    const ChildRun last = run_item(small, environment);
    if (!last.outcome.fault || last.outcome.fault->kind != first.outcome.fault->kind) return item;
    Finding finding = record(small, last);
    const bool is_no_news =
        finding.input == item.finding.input && finding.fault.kind == item.finding.fault.kind;
    return is_no_news ? item : holding(item.file, std::move(finding));
}

}  // namespace graze::fuzz
