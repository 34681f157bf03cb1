#include "oracle/cli/judged_case.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/write/answer_words.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/tools/cli/case_messages.hpp"
#include "oracle/compare/contact/expected_contact.hpp"

namespace graze::oracle {
namespace {

using MaybeAnswer = std::optional<Answer>;

std::string expect_json(const MaybeAnswer& answer) { return answer ? io::expect_json(*answer) : "null"; }

const SceneAnswer* scene_of(const MaybeAnswer& answer) {
    return answer ? std::get_if<SceneAnswer>(&*answer) : nullptr;
}

bool has_queries(const MaybeAnswer& answer) {
    return scene_of(answer) != nullptr && !scene_of(answer)->found.empty();
}

std::string found_json(const MaybeAnswer& answer) {
    return has_queries(answer) ? io::found_json(*scene_of(answer)) : "null";
}

std::string time_json(const MaybeAnswer& answer) {
    const auto* sweep = answer ? std::get_if<SweepAnswer>(&*answer) : nullptr;
    return io::distance_json(sweep != nullptr ? sweep->time : std::nullopt);
}

std::string solid_json(const MaybeAnswer& answer) {
    const auto* terrain = answer ? std::get_if<TerrainAnswer>(&*answer) : nullptr;
    return terrain != nullptr && terrain->solid ? std::to_string(*terrain->solid) : "null";
}

const char* ok_json(Verdict verdict) {
    if (verdict == Verdict::unchecked) return "null";
    return verdict == Verdict::agreed ? "true" : "false";
}

/// What one party says, in the form that all of them share.
struct Statement {
    std::string_view by;
    Expectation says;
};

Statement claim(std::string_view by, const MaybeAnswer& answer) {
    return {by, answer ? expecting(*answer) : Expectation{}};
}

std::string for_people(Index index, const cli::Source& source) {
    return cli::shape_for_people(index, source);
}

std::string for_people(const IndexPair& pair, const cli::Source& source) {
    return fmt::format("[{}, {}]", for_people(pair[0], source), for_people(pair[1], source));
}

template <class List>
std::string only_in(std::string_view by, const List& list, const List& other, const cli::Source& source) {
    constexpr std::size_t shown = 5;
    List extra;
    std::ranges::set_difference(list, other, std::back_inserter(extra));
    if (extra.empty()) return "";
    const std::size_t hidden = extra.size() - std::min(extra.size(), shown);
    std::vector<std::string> words(extra.size() - hidden);
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = for_people(extra[i], source);
    return fmt::format("; only {} has {}{}", by, fmt::join(words, ", "),
                       hidden > 0 ? fmt::format(" and {} more", hidden) : "");
}

template <class Lists, class Place>
std::string first_difference(const Statement& a, const Statement& b,
                             std::optional<Lists> Expectation::*member, Place place,
                             const cli::Source& source) {
    const std::optional<Lists>& ours = a.says.*member;
    const std::optional<Lists>& theirs = b.says.*member;
    if (!ours || !theirs) return "";
    const auto [our, their] = std::ranges::mismatch(*ours, *theirs);
    if (our == ours->end() || their == theirs->end()) return "";
    return fmt::format("{} and {} differ {}{}{}", a.by, b.by, place(our - ours->begin()),
                       only_in(a.by, *our, *their, source), only_in(b.by, *their, *our, source));
}

bool differ(std::optional<double> time, std::optional<double> other) {
    return time && other && !(std::abs(*time - *other) <= time_tolerance);
}

std::string difference_in_time(const Statement& a, const Statement& b) {
    if (differ(a.says.time, b.says.time) || (a.says.time && b.says.hit == false)) {
        const auto words = [](const Statement& claim) {
            return io::in_words(SweepAnswer{claim.says.time.has_value(), claim.says.time});
        };
        return fmt::format("{} says {}, but {} says {}", a.by, words(a), b.by, words(b));
    }
    const auto [ours, theirs] =
        std::ranges::mismatch(a.says.casts, b.says.casts, [](const CastAnswer& one, const CastAnswer& other) {
            return one.sweep.hit == other.sweep.hit && !differ(one.sweep.time, other.sweep.time) &&
                   (!one.index || !other.index || one.index == other.index);
        });
    if (ours == a.says.casts.end() || theirs == b.says.casts.end()) return "";
    return fmt::format("{} says that query {} meets {}, but {} says {}", a.by, ours->query,
                       io::in_words(*ours), b.by, io::in_words(*theirs));
}

const char* word(bool hit) { return hit ? "hit" : "miss"; }

std::string difference_in_terrain(const Statement& a, const Statement& b) {
    const TerrainExpectation& ours = a.says.terrain;
    const TerrainExpectation& theirs = b.says.terrain;
    if (ours.hits && theirs.hits && *ours.hits != *theirs.hits) {
        const auto [our, their] = std::ranges::mismatch(*ours.hits, *theirs.hits);
        return fmt::format("{} says {} on query {}, but {} says {}", a.by, word(*our),
                           our - ours.hits->begin(), b.by, word(*their));
    }
    if (!ours.solid || !theirs.solid || ours.solid == theirs.solid) return "";
    return fmt::format("{} says that {} pixels end solid, but {} says {}", a.by, *ours.solid, b.by,
                       *theirs.solid);
}

std::string difference(const Statement& a, const Statement& b, const cli::Source& source) {
    if (a.says.hit && b.says.hit && a.says.hit != b.says.hit) {
        return fmt::format("{} says {}, but {} says {}", a.by, word(*a.says.hit), b.by, word(*b.says.hit));
    }
    if (std::string text = difference_in_time(a, b); !text.empty()) return text;
    if (std::string text = difference_in_terrain(a, b); !text.empty()) return text;
    const auto frame = [](std::ptrdiff_t i) {
        return i == 0 ? "at the start" : fmt::format("after frame {}", i - 1);
    };
    const auto query = [](std::ptrdiff_t i) { return fmt::format("on query {}", i); };
    const std::string in_pairs = first_difference(a, b, &Expectation::pairs, frame, source);
    return in_pairs.empty() ? first_difference(a, b, &Expectation::found, query, source) : in_pairs;
}

std::string distance_member(const std::optional<DistanceAnswers>& measurement) {
    if (!measurement) return "";
    return fmt::format(R"(,"distance":{{"subject":{},"oracle":{}}})",
                       io::distance_json(measurement->subject.value_or(std::nullopt)),
                       io::distance_json(measurement->oracle.value_or(DistanceResult{}).distance));
}

std::string wrong_distance(const JudgedCase& judged, std::string_view subject_name) {
    const std::optional<DistanceAnswers>& given = judged.comparison.given_measurement;
    if (!given) return "";
    const auto& [subject, oracle] = *given;
    const Verdict verdict = judge(*given, judged.expected.distance);
    if (!is_fault(verdict)) return "";
    const bool by_subject = verdict == Verdict::subject_wrong;
    return fmt::format(
        "{} says the distance is {}, but the oracle says {}", by_subject ? subject_name : "the case",
        io::distance_json((by_subject ? subject : judged.expected.distance).value_or(std::nullopt)),
        io::distance_json(oracle.value_or(DistanceResult{}).distance));
}

}  // namespace

std::string json_line(const JudgedCase& judged) {
    const Comparison& comparison = judged.comparison;
    const OracleResults& oracle_results = comparison.answers.oracle_results;
    const MaybeAnswer cgal = whole_answer(oracle_results.cgal);
    const MaybeAnswer boost = whole_answer(oracle_results.boost);
    const auto by_engine = [&](std::string (*write)(const MaybeAnswer&)) {
        return fmt::format(R"("subject":{},"cgal":{},"boost":{})", write(comparison.given_answer),
                           write(cgal), write(boost));
    };
    std::string details;
    const auto* scene = std::get_if<SceneResult>(&oracle_results.cgal);
    if (scene != nullptr && !scene->hits.found.empty())
        details = fmt::format(R"(,"found":{{{}}})", by_engine(found_json));
    if (std::holds_alternative<SweepResult>(oracle_results.cgal))
        details = fmt::format(R"(,"time":{{{}}})", by_engine(time_json));
    if (std::holds_alternative<TerrainResult>(oracle_results.cgal))
        details = fmt::format(R"(,"solid":{{{}}})", by_engine(solid_json));
    if (const auto& contact = comparison.answers.contact)
        details += R"(,"contact":)" + io::contact_json(*contact);
    if (const auto& objection = comparison.answers.contact_check.objection)
        details += fmt::format(R"(,"failed":{{"check":"{}","reason":{}}})", objection->name,
                               io::quoted(objection->reason));
    if (comparison.failure) details += R"(,"failure":)" + io::quoted(comparison.failure->what());
    return fmt::format(R"({{"id":{},"ok":{},{}{}{}}})", io::to_json(judged.id), ok_json(judged.verdict),
                       by_engine(expect_json), details, distance_member(comparison.given_measurement));
}

std::string explain_fault(const JudgedCase& judged, std::string_view subject_name,
                          const cli::Source& source) {
    if (judged.comparison.failure) return judged.comparison.failure->what();
    const Answers& answers = judged.comparison.answers;
    const Statement subject = claim(subject_name, answers.subject);
    const Statement cgal = claim("cgal", whole_answer(answers.oracle_results.cgal));
    const Statement boost = claim("boost", whole_answer(answers.oracle_results.boost));
    const Statement expected{"the case", judged.expected};

    // In the order of the verdicts.
    for (const auto& [a, b] : {std::pair{&cgal, &boost},
                               {&subject, &cgal},
                               {&subject, &boost},
                               {&expected, &cgal},
                               {&expected, &boost},
                               {&expected, &subject}}) {
        if (std::string text = difference(*a, *b, source); !text.empty()) return text;
    }
    if (const auto& objection = answers.oracle_results.objection)
        return fmt::format("{} gives an implausible contact: {}", subject_name, *objection);
    if (std::string text = wrong_distance(judged, subject_name); !text.empty()) return text;
    if (const auto& objection = answers.contact_check.objection)
        return fmt::format("{} fails the check {}: {}", subject_name, objection->name, objection->reason);
    if (answers.subject) {
        const ContactMatch match =
            match_contacts(judged.expected, *answers.subject, answers.contact, answers.contact_check);
        if (match.difference) return fmt::format("according to {}, {}", subject_name, *match.difference);
    }
    return "the engines disagree on a part that all of them decided";
}

}  // namespace graze::oracle
