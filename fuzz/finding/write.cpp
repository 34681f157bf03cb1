#include <tuple>

#include <fmt/format.h>

#include "core/formats/read/base64.hpp"
#include "core/formats/write/case_writer.hpp"
#include "fuzz/finding/finding.hpp"
#include "fuzz/input/volumes.hpp"

namespace graze::fuzz {
namespace {

std::string text_member(std::string_view name, std::string_view text) {
    return fmt::format(R"(,"{}":{})", name, io::quoted(text));
}

std::string answer_members(const Finding& finding) {
    const auto of_each_engine = [&](std::string EngineOutput::*part) {
        return fmt::format(R"("answer":{},"cgal":{},"boost":{})", finding.answer.*part, finding.cgal.*part,
                           finding.boost.*part);
    };
    const auto* scene = std::get_if<SceneCase>(&std::get<Trial>(finding.input).problem);
    const bool has_queries = scene != nullptr && !scene->queries.empty();
    return "," + of_each_engine(&EngineOutput::answer) +
           (has_queries ? R"(,"found":{)" + of_each_engine(&EngineOutput::found) + "}" : "");
}

std::string volume_member(std::string_view name, Volume volume) {
    return volume == Volume::automatic ? "" : text_member(name, name_of(volume));
}

std::string setting_members(const Finding& finding) {
    const auto& trial = std::get<Trial>(finding.input);
    const Settings& settings = trial.settings;
    const auto& [tolerance, shapes, precision] = trial.options;
    return fmt::format(
        R"(,"subject":{},"tolerance":{}{}{},"strategy":"{}","threads":{},"vector_target":{},"fast_stage":{},)"
        R"("low_thresholds":{}{}{}{}{})",
        io::quoted(finding.subject), tolerance,
        precision > 0 ? fmt::format(R"(,"precision":{})", precision) : "",
        shapes.words.empty() ? "" : text_member("shapes", shapes.words), name_of(settings.strategy),
        settings.threads, io::quoted(settings.vector_target), settings.tuning.fast_stage,
        settings.tuning.low_thresholds, volume_member("outer", settings.tuning.volumes.outer),
        volume_member("inner", settings.tuning.volumes.inner), trial.contact ? R"(,"contact":true)" : "",
        trial.cost && trial.distance ? R"(,"distance":true)" : "");
}

std::string error_member(const Finding& finding) {
    return finding.relative_error ? fmt::format(R"(,"relative_error":{})", *finding.relative_error) : "";
}

/// The member "finding", with the members that depend on the kind of input in its middle.
std::string record(const Finding& finding, const std::string& middle) {
    const auto& [fault, build] = std::tie(finding.fault, finding.build);
    return fmt::format(R"({{"version":{})", finding_version) + text_member("target", finding.target) +
           text_member("kind", fault.kind) + text_member("signature", fault.signature) +
           text_member("description", fault.description) + error_member(finding) + middle +
           text_member("compiler", build.compiler) + text_member("sanitizer", build.sanitizer) +
           text_member("commit", build.commit) +
           (finding.log.empty() ? "" : text_member("log", finding.log)) + "}";
}

}  // namespace

std::string finding_line(const Finding& finding) {
    if (const auto* input = std::get_if<ReaderInput>(&finding.input)) {
        return fmt::format(R"({{"id":{},"finding":{}}})", io::quoted(finding.id),
                           record(finding, text_member("input", io::to_base64(input->bytes))));
    }
    return io::to_json(Case{.id = {finding.id},
                            .problem = std::get<Trial>(finding.input).problem,
                            .expected = finding.expected,
                            .finding = record(finding, answer_members(finding) + setting_members(finding))});
}

std::string finding_line(const Trial& trial, const Outcome& outcome, std::string_view target,
                         std::string_view subject) {
    return finding_line(make_finding(trial, outcome, target, subject));
}

std::string finding_line(std::string_view parse_input, const Fault& fault) {
    return finding_line(make_finding(parse_input, fault));
}

}  // namespace graze::fuzz
