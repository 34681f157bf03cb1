#include "fuzz/replay/reproducer.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "core/formats/read/json_values.hpp"
#include "core/formats/write/case_writer.hpp"
#include "oracle/engines/subjects/subprocess_client.hpp"

namespace graze::fuzz {
namespace {

using Extra = oracle::SubprocessClient::Extra;

std::string verified_answer(const CaseId& id, const Trial& trial) {
    const oracle::Answers right = oracle::compare_with_oracles(oracle::Subject::library(), trial.problem, {},
                                                               {trial.distance, trial.contact})
                                      .answers;
    if (oracle::verdict_on(right) != oracle::Verdict::agreed)
        throw InvalidInput("there is no program, since the oracles verify no answer to this case");
    const bool is_pair = std::holds_alternative<PairCase>(trial.problem);
    return io::answer_json(id, right.subject.value(),
                           right.measurement.value_or(oracle::DistanceAnswers{}).subject,
                           is_pair ? right.contact : std::nullopt);
}

Reproducer read_program(const std::string& line) {
    const io::Json value = io::Json::parse(line, nullptr, /*allow_exceptions=*/false);
    io::Members reply(value);
    if (const auto why = reply.nullable("error", io::read_text)) throw InvalidInput(io::quoted(*why));
    Reproducer program{reply.required("program", io::read_text), reply.required("extension", io::read_text)};
    const auto is_plain = [](unsigned char letter) { return std::isalnum(letter) != 0; };
    if (program.extension.empty() || !std::ranges::all_of(program.extension, is_plain))
        throw InvalidInput("an extension has only letters and digits");
    return program;
}

}  // namespace

Reproducer program_for(const Item& item, const Report& report, const oracle::Subject& subject) {
    const Trial* trial = item.trial();
    if (trial == nullptr || !subject.declaration().value_or(oracle::Declaration{}).writes_programs)
        throw InvalidInput(R"(--program needs a subject that declares "program": true)");
    const Extra extra = trial->contact ? Extra::contact : trial->distance ? Extra::distance : Extra::none;
    const Fault fault = report.run.value_or(ChildRun{}).outcome.fault.value_or(item.finding.fault);
    const std::string request =
        fmt::format(R"({{"id":{},"program":{},"expected":{},"tolerance":{},"kind":{},"description":{}}})",
                    io::to_json(item.id()), subject.client()->question({item.id(), trial->problem}, extra),
                    verified_answer(item.id(), *trial), trial->tolerance(), io::quoted(fault.kind),
                    io::quoted(fault.description));
    return at_place("the subject writes no program",
                    [&] { return read_program(subject.client()->reply_to(request)); });
}

}  // namespace graze::fuzz
