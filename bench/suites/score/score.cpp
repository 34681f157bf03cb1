#include "bench/suites/score/score.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "bench/harness/timing.hpp"
#include "bench/suites/score/commands.hpp"
#include "core/formats/write/case_writer.hpp"
#include "oracle/compare/comparison/comparison.hpp"
#include "oracle/engines/promises/numbers.hpp"
#include "oracle/engines/traits/traits.hpp"

namespace graze::bench {
namespace {

using oracle::Verdict;

/// Holds answers against the oracles. Engines often agree, so it remembers its verdicts.
class Judge {
public:
    explicit Judge(QueryKind ask) : ask_(ask) {}

    bool measures() const { return ask_ == QueryKind::distance || ask_ == QueryKind::depth; }
    double least_tolerance() const {
        return ask_ == QueryKind::hit || ask_ == QueryKind::scene ? 0 : rounding;
    }

    /// Nothing if the reply lacks what was asked.
    std::optional<Verdict> verdict(const AnsweredCase& said, double tolerance) {
        const io::Reply& reply = said.reply;
        const std::string text = io::to_json(Case{.problem = said.problem}) +
                                 io::answer_json({}, reply.answer.value(), reply.distance, reply.contact);
        const auto [entry, is_new] = verdicts_.try_emplace({text, tolerance});
        if (is_new) entry->second = compare(said, tolerance);
        return entry->second;
    }

    bool is_wrong(const AnsweredCase& said, double tolerance) {
        return verdict(said, tolerance) == Verdict::subject_wrong;
    }

private:
    std::optional<Verdict> compare(const AnsweredCase& said, double tolerance) const {
        const oracle::Subject recorded = oracle::Subject::foreign(
            [&](const Problem& /*problem*/, const Settings& /*settings*/) { return said.reply.answer; },
            [&](const PairCase& /*pair*/, const Settings& /*settings*/) { return said.reply.distance; },
            [&](const Problem& /*problem*/, const Settings& /*settings*/) { return said.reply.contact; });
        const oracle::ComparisonOptions options{.distance = ask_ == QueryKind::distance,
                                                .contact = ask_ == QueryKind::depth,
                                                .tolerance = tolerance,
                                                .spares_oracles = true};
        const oracle::Answers answers =
            oracle::compare_with_oracles(recorded, said.problem, {}, options).answers;
        const Verdict found = oracle::verdict_on(answers);
        if (found == Verdict::oracles_disagree) return Verdict::unchecked;
        return oracle::is_fault(found) || oracle::was_answered(answers) ? std::optional(found) : std::nullopt;
    }

    QueryKind ask_;
    std::map<std::pair<std::string, double>, std::optional<Verdict>> verdicts_;
};

/// The width of its widest shape.
double size_of_shapes(const Problem& problem) {
    double size = 0;
    oracle::for_each_shape(problem, [&](const Placed& shape) {
        Geometry geometry = shape.geometry;
        const oracle::Numbers numbers(geometry);
        for (const double* radius : numbers.radii) size = std::max(size, 2 * *radius);
        for (const Point* a : numbers.points) {
            for (const Point* b : numbers.points) size = std::max(size, std::hypot(a->x - b->x, a->y - b->y));
        }
    });
    return size;
}

/// The greater of `worst` and the error of a wrong answer. Most need only be tried against `worst`.
double worse_error(const AnsweredCase& said, double worst, Judge& judge) {
    const double size = size_of_shapes(said.problem);
    const auto exceeds = [&](double error) {
        return error * size <= judge.least_tolerance() || judge.is_wrong(said, error * size);
    };
    double low = std::max(worst, 1e-16);
    if (low == largest_error || !exceeds(low)) return low;
    double high = largest_error;
    while (high > 1.1 * low) {
        const double middle = std::sqrt(low * high);
        (exceeds(middle) ? low : high) = middle;
    }
    return high;
}

bool breaks(const oracle::Promises& promises, const AnsweredCase& wrong, Judge& judge) {
    Problem problem = wrong.problem;
    if (oracle::Numbers(problem).size() > promises.shapes.range) return false;
    const double tolerance = promises.tolerance_for(problem, judge.measures());
    return tolerance <= judge.least_tolerance() || judge.is_wrong(wrong, tolerance);
}

void count(const AnsweredCase& said, const oracle::Promises& promises, Judge& judge, Score& score) {
    const std::optional<Verdict> verdict = judge.verdict(said, judge.least_tolerance());
    ++(verdict ? score.answered : score.abstained);
    if (verdict == Verdict::unchecked) ++score.unchecked;
    if (verdict != Verdict::subject_wrong) return;
    ++score.wrong;
    if (const bool* hit = std::get_if<bool>(&said.reply.answer.value()); hit != nullptr && !judge.measures())
        ++(*hit ? score.false_hits : score.false_misses);
    if (breaks(promises, said, judge)) ++score.beyond_promises;
    score.worst_error = worse_error(said, score.worst_error, judge);
}

/// Returns the attempts that are to be timed. A failure is a wrong answer, after which nothing is asked.
std::vector<Attempt> count_all(const ScoredEngine& engine, const std::vector<CaseSet>& case_sets,
                               Judge& judge, Score& score) {
    std::vector<Attempt> timed;
    for (const CaseSet& case_set : case_sets) {
        Attempt attempt = score.failure.empty() ? engine.attempt(case_set.cases) : Attempt{};
        for (const AnsweredCase& said : attempt.answers) count(said, engine.promises, judge, score);
        score.abstained += case_set.cases.size() - attempt.answers.size();
        if (!attempt.failure.empty()) {
            score.failure = attempt.failure;
            --score.abstained;
            for (std::size_t* tally : {&score.answered, &score.wrong, &score.beyond_promises}) ++*tally;
        }
        if (!case_set.is_timed || attempt.answers.empty()) continue;
        score.timed += attempt.answers.size();
        timed.push_back(std::move(attempt));
    }
    return timed;
}

void time_command(const TimedCommand& command, QueryKind ask, const std::vector<Attempt>& attempts,
                  const Effort& effort, Score& score) {
    std::vector<Problem> cases;
    for (const Attempt& attempt : attempts) {
        for (const AnsweredCase& said : attempt.answers) cases.push_back(said.problem);
    }
    try {
        for (const double seconds : self_timed(command, ask, cases, effort))
            score.nanoseconds.push_back(1e9 * seconds);
    } catch (const Untimed& untimed) {
        if (untimed.cause != Untimed::Cause::unsupported) score.failure = untimed.what();
    }
}

Timing timing_of(std::vector<Attempt> attempts, const Effort& effort) {
    std::size_t iterations = 0;
    for (const Attempt& attempt : attempts) iterations += attempt.iterations_a_pass;
    const auto body = [all = std::move(attempts), iterations](benchmark::State& state) {
        while (state.KeepRunningBatch(iterations)) {
            for (const Attempt& attempt : all) attempt.pass();
        }
    };
    return {.body = body, .repetitions = effort.repetitions, .seconds = effort.repetition_seconds};
}

}  // namespace

std::vector<Score> scores(const std::vector<ScoredEngine>& engines, QueryKind ask,
                          const std::vector<CaseSet>& case_sets, const Effort& effort) {
    Judge judge(ask);
    std::vector<Score> all(engines.size());
    std::vector<Timing> timings;
    std::vector<Score*> awaiting;
    for (std::size_t i = 0; i < engines.size(); ++i) {
        std::vector<Attempt> timed = count_all(engines[i], case_sets, judge, all[i]);
        if (timed.empty() || all[i].answered == 0 || !all[i].failure.empty()) continue;
        if (engines[i].command) {
            time_command(*engines[i].command, ask, timed, effort, all[i]);
        } else {
            timings.push_back(timing_of(std::move(timed), effort));
            awaiting.push_back(&all[i]);
        }
    }
    const std::vector<std::vector<Run>> runs = run_interleaved(timings);
    for (std::size_t i = 0; i < runs.size(); ++i) awaiting[i]->nanoseconds = nanoseconds_of(runs[i]);
    return all;
}

}  // namespace graze::bench
