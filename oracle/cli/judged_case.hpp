// A verdict with its evidence, and how it is printed.
#pragma once

#include <string>
#include <string_view>

#include "core/tools/cli/command.hpp"
#include "oracle/compare/judge/measurement.hpp"

namespace graze::oracle {

struct JudgedCase {
    CaseId id;
    Expectation expected;
    std::optional<Answer> subject;
    Opinions opinions;
    Verdict verdict = Verdict::unchecked;
    std::optional<Measurement> measurement;
    std::optional<Answer> forgiven;  ///< The subject's answer, with what the tolerance forgives put right.
    bool is_excused = false;         ///< Whether it agrees only thanks to that.
    std::string failure;             ///< If the subject crashed, hung or printed rubbish: one sentence.
};

/// {"id", "ok", "subject", "cgal", "boost"}, with each engine's "found", "time" or "distance" if those were
/// asked.
std::string json_line(const JudgedCase& judged);

/// Who disagrees with whom. For a scene, also the first place at which they do.
std::string explain_fault(const JudgedCase& judged, std::string_view subject_name, const cli::Source& source);

}  // namespace graze::oracle
