#include "bench/suites/score/score.hpp"

#include <algorithm>
#include <cmath>

#include "bench/harness/passes.hpp"
#include "bench/harness/timing.hpp"
#include "bench/suites/pair/graze_pairs.hpp"
#include "bench/suites/pair/naive_pairs.hpp"
#include "oracle/compare/tolerance/tolerance.hpp"
#include "oracle/engines/adapter/adapted.hpp"
#include "oracle/engines/peers/peer.hpp"

namespace graze::bench {
namespace {

constexpr int repetitions = 7;
constexpr int passes = 4;

/// One engine with the cases of one set that it accepts.
struct PreparedCases {
    std::unique_ptr<PairEngine> engine;
    std::vector<std::size_t> taken;
    std::vector<std::uint32_t> order;  ///< Several passes, each shuffled anew.
    std::vector<char> said;

    PreparedCases(const ScoredEngine& scored, const CaseSet& case_set) : engine(scored.make()) {
        PairCases cases;
        for (std::size_t i = 0; i < case_set.pairs.size(); ++i) {
            const auto& [a, b] = case_set.pairs[i];
            if (!engine->accepts(a.geometry, b.geometry)) continue;
            const auto place = static_cast<std::uint32_t>(taken.size());
            taken.push_back(i);
            cases.pool_a.push_back(a.geometry);
            cases.pool_b.push_back(b.geometry);
            cases.pairs.push_back({place, place, a.pose, b.pose});
        }
        if (taken.empty()) return;
        engine->prepare(cases);
        said.resize(taken.size());
        order = shuffled_passes(taken.size(), passes);
        engine->test(std::span(order).first(taken.size()), said);
    }
};

void count_mistake(const ScoredEngine& scored, const PairCase& pair, bool said_hit, Score& score) {
    ++(said_hit ? score.false_hits : score.false_misses);
    const bool is_too_far = std::max(std::abs(pair.a.pose.at.x), std::abs(pair.a.pose.at.y)) > scored.reach;
    if (is_too_far || (said_hit && oracle::is_excusable(pair, true, scored.skin))) {
        ++score.documented;
    } else if (oracle::is_excusable(pair, said_hit, rounding)) {
        ++score.rounded;
    }
}

void count_answers(const ScoredEngine& scored, const CaseSet& case_set, const PreparedCases& prepared,
                   Score& score) {
    score.abstained += case_set.pairs.size() - prepared.taken.size();
    for (std::size_t i = 0; i < prepared.taken.size(); ++i) {
        const bool hit = prepared.said[i] == 1;
        const bool has_answered = hit || prepared.said[i] == 0;
        ++(has_answered ? score.answered : score.abstained);
        if (has_answered && hit != case_set.hits[prepared.taken[i]])
            count_mistake(scored, case_set.pairs[prepared.taken[i]], hit, score);
    }
}

/// An iteration is one pair test.
Timing timing_of(std::vector<PreparedCases>& all_prepared, double seconds) {
    std::size_t tests = 0;
    for (const PreparedCases& prepared : all_prepared) tests += prepared.order.size();
    const auto body = [&all_prepared, tests](benchmark::State& state) {
        while (state.KeepRunningBatch(tests)) {
            for (PreparedCases& prepared : all_prepared) prepared.engine->test(prepared.order, prepared.said);
        }
    };
    return {.body = body, .repetitions = repetitions, .seconds = seconds};
}

}  // namespace

std::vector<ScoredEngine> scored_engines() {
    std::vector<ScoredEngine> all{{"graze", [] { return std::make_unique<GrazePairs>(); }}};
    for (const peers::PeerSubject& peer : peers::subjects())
        all.push_back({std::string(peer.name), peer.make, peer.skin, peer.reach});
    all.push_back({"naive", naive_pair_engine().make});
    if (const graze_adapter* user = adapter::built_in(); user != nullptr && adapter::has_pair_test(*user))
        all.push_back({"adapter", [user] { return adapter::make_pair_engine(*user); }});
    return all;
}

std::vector<Score> scores(const std::vector<ScoredEngine>& scored_engines,
                          const std::vector<CaseSet>& case_sets, double seconds) {
    std::vector<Score> all(scored_engines.size());
    std::vector<std::vector<PreparedCases>> timed(scored_engines.size());
    for (std::size_t i = 0; i < scored_engines.size(); ++i) {
        for (const CaseSet& case_set : case_sets) {
            PreparedCases prepared(scored_engines[i], case_set);
            count_answers(scored_engines[i], case_set, prepared, all[i]);
            if (!case_set.is_timed || prepared.taken.empty()) continue;
            all[i].timed += prepared.taken.size();
            timed[i].push_back(std::move(prepared));
        }
    }
    std::vector<Timing> timings;
    for (std::vector<PreparedCases>& all_prepared : timed) {
        if (!all_prepared.empty()) timings.push_back(timing_of(all_prepared, seconds));
    }
    const std::vector<std::vector<Run>> runs = run_interleaved(timings);
    auto next = runs.begin();
    for (std::size_t i = 0; i < scored_engines.size(); ++i) {
        if (!timed[i].empty()) all[i].nanoseconds = nanoseconds_of(*next++);
    }
    return all;
}

}  // namespace graze::bench
