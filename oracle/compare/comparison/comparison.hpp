// Asks a subject and the oracles, forgives what the tolerance allows, and judges the rest. `check`, the fuzz
// targets and `replay` all do so here.
#pragma once

#include <functional>
#include <optional>

#include "core/formats/cases/settings.hpp"
#include "oracle/compare/contact/contact_check.hpp"
#include "oracle/compare/judge/measurement.hpp"
#include "oracle/engines/subjects/subject.hpp"

namespace graze::oracle {

/// All that a verdict rests on. The subject's mistakes that the tolerance forgives are put right.
struct Answers {
    std::optional<Answer> subject;  ///< Nothing if it abstained or failed.
    OracleResults oracle_results;
    std::optional<DistanceAnswers> measurement;  ///< If a distance was asked for.
    std::optional<ContactAnswer> contact;        ///< If asked for and given. Of a sweep, only `free`.
    ContactCheck contact_check;                  ///< Of that, and of any escapes and walks.
    bool is_excused =
        false;  ///< Exact tests put the answer within the tolerance, and the oracles were spared.
};

struct Comparison {
    Answers answers;
    std::optional<Answer> given_answer;  ///< As the subject gave it, with nothing forgiven.
    std::optional<DistanceAnswers> given_measurement;
    std::optional<SubjectFailure> failure;  ///< With one, only the oracles have answered.
};

struct ComparisonOptions {
    bool distance = false;  ///< Whether a pair is measured too.
    bool contact = false;   ///< Whether the contacts of pairs, of slides and at time 0 are verified too.
    double tolerance = 0;
    /// Whether the oracles need not search for the time of a sweep or cast whose answer is within the
    /// tolerance.
    bool spares_oracles = false;
    /// Whether Boost is skipped where CGAL confirms the answer. It never is with a tolerance.
    bool cgal_may_suffice = false;
};

/// The options with all turned on that is needed to compare what a case expects.
ComparisonOptions covering(const Expectation& expected, ComparisonOptions options);

/// Throws std::runtime_error if the subject cannot start.
Comparison compare_with_oracles(const Subject& subject, const Problem& problem, const Settings& settings,
                                ComparisonOptions options);

/// Whether the points, normals and contacts that the subject gave would pass with other options.
bool contacts_pass(const Comparison& comparison, const Subject& subject, const Problem& problem,
                   const Settings& settings, ComparisonOptions options);

/// Whether the subject gave all that it was asked for, rightly or not.
bool was_answered(const Answers& answers);

/// Whether a subject abstains several times running. One that fails once in a while has not stopped, and nor
/// has one that crashes, since it is started afresh.
bool keeps_refusing(const std::function<bool()>& is_answered);

/// On the answer, and any distance and contacts, together.
Verdict verdict_on(const Answers& answers, const Expectation& expected = {});

}  // namespace graze::oracle
