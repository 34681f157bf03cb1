#include "oracle/cli/check.hpp"

#include <iostream>
#include <utility>

#include <fmt/format.h>

#include "core/tools/cli/case_messages.hpp"
#include "oracle/cli/judged_case.hpp"
#include "oracle/engines/subjects/guarded.hpp"
#include "oracle/engines/subjects/subprocess_client.hpp"

namespace graze::oracle {
namespace {

/// Whether it agrees only thanks to the tolerance.
bool agrees_within_tolerance(const JudgedCase& judged) {
    const Comparison& comparison = judged.comparison;
    return judged.verdict == Verdict::agreed &&
           (comparison.answers.subject != comparison.given_answer || judged.has_rough_contacts ||
            (comparison.given_measurement && is_fault(judge(*comparison.given_measurement))));
}

/// An abstention claims nothing. An answer that nothing could judge may be wrong.
bool is_unjudged_answer(const JudgedCase& judged) {
    return judged.verdict == Verdict::unchecked && was_answered(judged.comparison.answers);
}

struct Tally {
    std::size_t agreed = 0;
    std::size_t excused = 0;
    std::size_t faults = 0;
    std::size_t unchecked = 0;
    std::size_t unjudged_answers = 0;
    std::size_t bad = 0;
    std::size_t subject_abstained = 0;
    std::size_t cgal_abstained = 0;
    std::size_t boost_abstained = 0;
    bool has_stopped_answering = false;

    void count(const JudgedCase& judged) {
        const Answers& answers = judged.comparison.answers;
        ++(judged.verdict == Verdict::agreed ? agreed : is_fault(judged.verdict) ? faults : unchecked);
        excused += agrees_within_tolerance(judged) ? 1 : 0;
        unjudged_answers += is_unjudged_answer(judged) ? 1 : 0;
        subject_abstained += was_answered(answers) || judged.comparison.failure ? 0 : 1;
        cgal_abstained += whole_answer(answers.oracle_results.cgal) ? 0 : 1;
        boost_abstained += whole_answer(answers.oracle_results.boost) ? 0 : 1;
    }

    std::string summary() const {
        return fmt::format(
            "{} ok{}, {} wrong, {} unchecked, {} bad. Abstentions: subject {}, cgal {}, boost {}.\n", agreed,
            excused > 0 ? fmt::format(" ({} within the tolerance)", excused) : "", faults, unchecked, bad,
            subject_abstained, cgal_abstained, boost_abstained);
    }

    cli::Status status() const {
        if (bad > 0) return cli::Status::bad_input;
        if (faults > 0) return cli::Status::fault;
        const bool is_trusted = agreed > 0 && unjudged_answers == 0 && !has_stopped_answering;
        return is_trusted ? cli::Status::fine : cli::Status::broken;
    }
};

JudgedCase judge_case(const Case& asked, const Subject& subject, const CheckRequest& request,
                      const Promises& promises) {
    subject.set_case_id(asked.id);
    ComparisonOptions options = covering(asked.expected, request.options);
    options.tolerance = promises.tolerance_for(asked.problem, options.distance || options.contact);
    const Subject abstainer = [](const Problem&, const Settings&) { return std::optional<Answer>(); };
    Comparison comparison = compare_with_oracles(promises.shapes.admits(asked.problem) ? subject : abstainer,
                                                 asked.problem, request.settings, options);
    const Verdict verdict =
        comparison.failure ? Verdict::subject_wrong : verdict_on(comparison.answers, asked.expected);
    const bool has_rough_contacts =
        verdict == Verdict::agreed && std::exchange(options.tolerance, 0) > 0 &&
        !contacts_pass(comparison, subject, asked.problem, request.settings, options);
    return {asked.id, asked.expected, std::move(comparison), verdict, has_rough_contacts};
}

/// A declaration comes with the first reply, and that case is then judged again. So a command that has none
/// reads only the user's cases, unless it fails on the first.
JudgedCase judge_as_declared(const Case& asked, const Subject& subject, const CheckRequest& request) {
    const auto known = [&] { return subject.is_guarded() ? subject.client()->declaration() : std::nullopt; };
    const std::optional<Declaration> before = known();
    JudgedCase judged = judge_case(asked, subject, request, request.overrides.applied_to(before));
    const std::optional<Declaration> after = judged.comparison.failure ? subject.declaration() : known();
    return after == before ? std::move(judged)
                           : judge_case(asked, subject, request, request.overrides.applied_to(after));
}

/// Tells a command that has broken down from one that lacks some kinds of case.
bool now_refuses(const Case& answered, const Subject& subject, const Settings& settings) {
    subject.set_case_id(answered.id);
    return keeps_refusing([&] { return subject(answered.problem, settings).has_value(); });
}

}  // namespace

cli::Status check(const CheckRequest& request) {
    request.overrides.applied_to({});  // Throws for a bad one.
    const Subject subject = isolated(subject_on_command_line(request.subject));
    Tally tally;
    std::optional<Case> first_answered;  // Of a command alone, since a case may be large.
    const auto check_case = [&](Case&& asked, const cli::Source& source) {
        request.changes.apply_to(asked.problem, source);
        // What it expects speaks of the case as it was written.
        if (request.changes.open || request.changes.within) asked.expected = {};
        const JudgedCase judged = judge_as_declared(asked, subject, request);
        if (runs_as_command(request.subject) && !first_answered && judged.comparison.given_answer)
            first_answered = std::move(asked);
        tally.count(judged);
        if (is_unjudged_answer(judged))
            std::cerr << cli::describe(source, judged.id) << ": nothing could judge the answer\n";
        if (request.json) {
            std::cout << cli::with_source(json_line(judged), source) << '\n';
        } else if (is_fault(judged.verdict)) {
            std::cout << cli::describe(source, judged.id) << ": "
                      << explain_fault(judged, is_command(request.subject) ? "the subject" : request.subject,
                                       source)
                      << '\n';
        }
    };
    tally.bad = cli::for_each_case(cli::expand_folders(request.paths), request.json, check_case);
    tally.has_stopped_answering = first_answered && tally.subject_abstained > 0 &&
                                  now_refuses(*first_answered, subject, request.settings);

    (request.json ? std::cerr : std::cout) << tally.summary();
    if (tally.has_stopped_answering)
        std::cerr << "graze: the subject stopped answering a case that it had answered\n";
    if (tally.status() == cli::Status::broken && tally.agreed == 0)
        std::cerr << "graze: no case could be judged\n";
    return tally.status();
}

}  // namespace graze::oracle
