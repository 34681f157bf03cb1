#include "oracle/engines/subjects/subject.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <graze/error.hpp>

#include "core/formats/write/case_writer.hpp"
#include "core/src/base/too_deep.hpp"
#include "core/tools/answer/answer.hpp"
#include "oracle/engines/adapter/adapted.hpp"
#include "oracle/engines/naive/answer.hpp"
#include "oracle/engines/subjects/external.hpp"
#include "oracle/engines/subjects/float32.hpp"
#include "oracle/engines/subjects/foreign.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::oracle {
namespace {

std::optional<Answer> answer_with_graze(const Problem& problem, const Settings& settings) {
    return answer(problem, settings);
}

std::optional<Distance> measure_with_graze(const PairCase& pair, const Settings& settings) {
    return std::make_optional(measure(pair, settings));
}

std::optional<ContactAnswer> contact_with_graze(const Problem& problem, const Settings& settings) {
    if (const auto* sweep = std::get_if<SweepCase>(&problem))
        return ContactAnswer{.free = free_position(*sweep, settings)};
    try {
        return measure_contact(std::get<PairCase>(problem), settings);
    } catch (const TooDeep&) {
        return std::nullopt;
    }
}

std::optional<ContactAnswer> contact_in_float32(const Problem& problem, const Settings& settings) {
    const std::optional<Problem> rounded = in_float32(problem);
    return rounded ? contact_with_graze(*rounded, settings) : std::nullopt;
}

struct NamedSubject {
    std::string_view name;
    std::function<Subject()> make;
};

std::vector<NamedSubject> subjects() {
    std::vector<NamedSubject> all{
        NamedSubject{"graze", Subject::library},
        NamedSubject{"float32",
                     [] { return Subject(answer_in_float32, measure_in_float32, contact_in_float32); }},
        NamedSubject{"naive", [] { return Subject(naive::answer); }},
    };
    for (const peers::PeerSubject& peer : peers::subjects())
        all.push_back({peer.name, [&peer] { return peer_subject(peer); }});
    for (const std::string_view name : external_names())
        all.push_back({name, [name] { return subject_on_command_line("exec:" + external_command(name)); }});
    if (const graze_adapter* user = adapter::built_in())
        all.push_back({"adapter", [user] { return adapter_subject(*user); }});
    return all;
}

std::string advice_on(std::string_view name) {
    if (name == "adapter") return "set GRAZE_ADAPTER to your adapter file";
    if (peers::is_missing(name)) return "this build lacks that library";
    return fmt::format("use one of {}, or exec:COMMAND", fmt::join(subject_names(), ", "));
}

}  // namespace

Subject Subject::library() {
    Subject graze(answer_with_graze, measure_with_graze, contact_with_graze);
    graze.is_library_ = true;
    return graze;
}

Subject Subject::foreign(Answerer answer, Measurer measure, ContactFinder contact) {
    Subject subject(std::move(answer), std::move(measure), std::move(contact));
    subject.is_foreign_ = true;
    return subject;
}

std::vector<std::string> subject_names() {
    std::vector<std::string> names;
    for (const NamedSubject& subject : subjects()) names.emplace_back(subject.name);
    return names;
}

Subject subject_named(std::string_view name) {
    for (const NamedSubject& subject : subjects()) {
        if (subject.name != name) continue;
        Subject made = subject.make();
        made.name_ = subject.name;
        return made;
    }
    throw InvalidInput(fmt::format("there is no subject {}; {}", io::quoted(name), advice_on(name)));
}

}  // namespace graze::oracle
