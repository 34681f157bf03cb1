#include "fuzz/replay/run.hpp"

#include "fuzz/properties/reading.hpp"
#include "fuzz/replay/serialization.hpp"
#include "fuzz/shrink/shrink.hpp"

namespace graze::fuzz {
namespace {

Outcome outcome_of(const Input& input, const oracle::Subject& subject) {
    if (const auto* trial = std::get_if<Trial>(&input)) return run_trial(*trial, subject);
    return {.fault = try_reading(std::get<ReaderInput>(input).bytes)};
}

}  // namespace

ChildRun run_input(const Input& input, const oracle::Subject& subject, Limits limits) {
    if (subject.is_guarded() && std::holds_alternative<Trial>(input)) {
        Outcome outcome = outcome_of(input, subject);
        const bool has_failed = outcome.fault && !outcome.subject;
        std::string log = outcome.log;
        return {.outcome = std::move(outcome),
                .returned = !has_failed,
                .log = std::move(log),
                .is_foreign = true};
    }
    ChildResult child = run_in_child([&] { return packed(outcome_of(input, subject)); }, limits);
    if (child.termination == Termination::returned)
        return {.outcome = unpacked(child.output), .is_foreign = subject.is_foreign()};
    const std::string kind(name_of(child.termination));
    const Fault fault{kind, std::string(target_of(input)) + "/" + kind, child.cause};
    return {.outcome = {.fault = fault},
            .returned = false,
            .log = std::move(child.log),
            .is_foreign = subject.is_foreign()};
}

Limits limits_for(const Input& input, double hang_seconds) {
    const auto* trial = std::get_if<Trial>(&input);
    const std::size_t size = trial != nullptr ? size_of(trial->problem) : 0;
    return {.cpu_seconds = hang_seconds + size / 1000.0, .megabytes = 2048 + size / 200};
}

oracle::OracleResults ask_oracles_safely(const Problem& problem, Limits limits) {
    const ChildResult child = run_in_child(
        [&] { return packed({oracle::Answers{.oracle_results = oracle::ask_oracles(problem)}}); }, limits);
    return child.termination == Termination::returned ? unpacked(child.output).oracle_results
                                                      : oracle::OracleResults{};
}

std::optional<Stage> deciding_stage_safely(const PairCase& pair, Limits limits) {
    const auto ask = [&] { return std::to_string(static_cast<int>(deciding_stage(pair))); };
    const ChildResult child = run_in_child(ask, limits);
    if (child.termination != Termination::returned) return std::nullopt;
    return static_cast<Stage>(std::stoi(child.output));
}

}  // namespace graze::fuzz
