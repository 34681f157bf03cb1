#include "oracle/subjects/subject.hpp"

#include <array>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "core/answer/answer.hpp"
#include "core/io/case_writer.hpp"
#include "oracle/naive/answer.hpp"
#include "oracle/subjects/float32.hpp"

namespace graze::oracle {
namespace {

std::optional<Answer> answer_with_graze(const Problem& problem, const Settings& settings) {
    return answer(problem, settings);
}

std::optional<Distance> measure_with_graze(const PairCase& pair, const Settings& settings) {
    return std::make_optional(measure(pair, settings));
}

struct NamedSubject {
    std::string_view name;
    Subject (*make)();
};

constexpr std::array subjects{
    NamedSubject{"graze", Subject::library},
    NamedSubject{"float32", [] { return Subject(answer_in_float32, measure_in_float32); }},
    NamedSubject{"naive", [] { return Subject(naive::answer); }},
};

}  // namespace

Subject Subject::library() {
    Subject graze(answer_with_graze, measure_with_graze);
    graze.is_library_ = true;
    return graze;
}

std::vector<std::string> subject_names() {
    std::vector<std::string> names;
    names.reserve(subjects.size());
    for (const NamedSubject& subject : subjects) names.emplace_back(subject.name);
    return names;
}

Subject subject_named(std::string_view name) {
    for (const NamedSubject& subject : subjects) {
        if (subject.name == name) return subject.make();
    }
    throw InvalidInput(fmt::format("there is no subject {}; use one of {}", io::quoted(name),
                                   fmt::join(subject_names(), ", ")));
}

}  // namespace graze::oracle
