#include <cstdint>

#include <fmt/format.h>

#include "core/formats/write/case_writer.hpp"
#include "core/tools/answer/answer.hpp"
#include "fuzz/finding/finding.hpp"
#include "fuzz/properties/cost_trial.hpp"
#include "fuzz/properties/mismatch.hpp"

namespace graze::fuzz {
namespace {

/// 48 bits of FNV-1a, which unlike std::hash is the same everywhere.
std::string short_hash(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3;
    return fmt::format("{:012x}", (hash ^ (hash >> 48)) & 0xffffffffffff);
}

EngineOutput said(const std::optional<Answer>& answer) {
    if (!answer) return {};
    const auto* scene = std::get_if<SceneAnswer>(&*answer);
    if (scene == nullptr || scene->found.empty()) return {io::expect_json(*answer)};
    return {io::expect_json(*answer), io::found_json(*scene)};
}

Expectation truth_of(const Problem& problem, const Outcome& outcome) {
    const std::optional<Answer> truth = consensus(outcome.oracle_results);
    // The oracles verify escapes and walks, but have none of their own to fill `found` with.
    if (truth && escapes_or_walks(problem)) return {.pairs = std::get<SceneAnswer>(*truth).pairs};
    Expectation expected = truth ? expecting(*truth) : Expectation{};
    if (truth && outcome.measurement && outcome.measurement->oracle)
        expected.distance.emplace(outcome.measurement->oracle->distance);
    return expected;
}

Trial with_named_vector_target(Trial trial) {
    if (trial.settings.vector_target.empty()) trial.settings.vector_target = vector_targets().front();
    return trial;
}

}  // namespace

std::string_view target_of(const Input& input) {
    const auto* trial = std::get_if<Trial>(&input);
    return trial != nullptr ? target_for(*trial) : "parse";
}

std::optional<Answer> consensus(const oracle::OracleResults& oracle_results) {
    if (oracle::contradict(oracle_results.cgal, oracle_results.boost)) return std::nullopt;
    const std::optional<Answer> cgal = oracle::whole_answer(oracle_results.cgal);
    return cgal ? cgal : oracle::whole_answer(oracle_results.boost);
}

Finding make_finding(const Trial& trial, const Outcome& outcome, std::string_view target,
                     std::string_view subject) {
    const std::string question = io::to_json(Case{.problem = trial.problem}) +
                                 (trial.distance ? "distance" : "") + (trial.contact ? "contact" : "") +
                                 (trial.cost ? "cost" : "");
    return {.id = short_hash(question + std::string(subject)),
            .target = std::string(target),
            .input = is_past_bound(*outcome.fault) ? trial : with_named_vector_target(trial),
            .fault = outcome.fault.value(),
            .expected = truth_of(trial.problem, outcome),
            .answer = said(outcome.subject),
            .cgal = said(oracle::whole_answer(outcome.oracle_results.cgal)),
            .boost = said(oracle::whole_answer(outcome.oracle_results.boost)),
            .subject = std::string(subject),
            .build = this_build(),
            .log = outcome.log,
            .relative_error = relative_error(trial.problem, outcome)};
}

Finding make_finding(std::string_view parse_input, const Fault& fault) {
    return {.id = short_hash(parse_input),
            .target = "parse",
            .input = ReaderInput{std::string(parse_input)},
            .fault = fault,
            .build = this_build()};
}

}  // namespace graze::fuzz
