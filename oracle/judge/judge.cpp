#include "oracle/judge/judge.hpp"

#include "oracle/boost/boost_oracle.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::oracle {
namespace {

/// The answer with each member that the case gives put in place of its own.
Answer amended(Answer answer, const Expectation& expected) {
    if (auto* scene = std::get_if<SceneAnswer>(&answer)) {
        if (expected.pairs) scene->pairs = *expected.pairs;
        if (expected.found) scene->found = *expected.found;
    } else if (expected.hit) {
        answer = *expected.hit;
    }
    return answer;
}

bool defies(const std::optional<Answer>& answer, const Expectation& expected) {
    return answer && amended(*answer, expected) != *answer;
}

bool covers(const Expectation& expected, const Answer& answer) {
    const auto* scene = std::get_if<SceneAnswer>(&answer);
    if (scene == nullptr) return expected.hit.has_value();
    return expected.pairs && (expected.found || scene->found.empty());
}

}  // namespace

Opinions ask_oracles(const Problem& problem) {
    return std::visit([](const auto& kind) { return Opinions{ask_cgal(kind), ask_boost(kind)}; }, problem);
}

Verdict judge(const std::optional<Answer>& subject, const Opinions& opinions, const Expectation& expected) {
    if (contradict(opinions.cgal, opinions.boost)) return Verdict::oracles_disagree;
    if (subject) {
        const Opinion claimed = certain(*subject);
        if (contradict(claimed, opinions.cgal) || contradict(claimed, opinions.boost))
            return Verdict::subject_wrong;
    }
    const std::optional<Answer> cgal = whole_answer(opinions.cgal);
    const std::optional<Answer> boost = whole_answer(opinions.boost);
    if (defies(subject, expected) || defies(cgal, expected) || defies(boost, expected))
        return Verdict::unexpected;
    return subject && (cgal || boost || covers(expected, *subject)) ? Verdict::agreed : Verdict::unchecked;
}

}  // namespace graze::oracle
