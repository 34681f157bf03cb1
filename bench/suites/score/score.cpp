#include "bench/suites/score/score.hpp"

#include <algorithm>
#include <cmath>

#include "bench/harness/laps.hpp"
#include "bench/harness/timing.hpp"
#include "bench/suites/pair/graze_pairs.hpp"
#include "bench/suites/pair/naive_pairs.hpp"
#include "oracle/compare/tolerance/tolerance.hpp"
#include "oracle/engines/adapter/adapted.hpp"
#include "oracle/engines/peers/promises.hpp"

namespace graze::bench {
namespace {

constexpr int repetitions = 7;
constexpr int laps = 4;

/// One engine with the cases of one paper that it accepts.
struct Sitting {
    std::unique_ptr<PairEngine> engine;
    std::vector<std::size_t> taken;
    std::vector<std::uint32_t> order;  ///< Several laps, each shuffled anew.
    std::vector<char> said;

    Sitting(const Candidate& candidate, const Paper& paper) : engine(candidate.make()) {
        PairCases cases;
        for (std::size_t i = 0; i < paper.pairs.size(); ++i) {
            const auto& [a, b] = paper.pairs[i];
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
        order = shuffled_laps(taken.size(), laps);
        engine->test(std::span(order).first(taken.size()), said);
    }
};

void count_mistake(const Candidate& candidate, const PairCase& pair, bool said_hit, Score& score) {
    ++(said_hit ? score.false_hits : score.false_misses);
    const bool is_too_far =
        std::max(std::abs(pair.a.pose.at.x), std::abs(pair.a.pose.at.y)) > candidate.reach;
    if (is_too_far || (said_hit && oracle::is_excusable(pair, true, candidate.skin))) {
        ++score.documented;
    } else if (oracle::is_excusable(pair, said_hit, rounding)) {
        ++score.rounded;
    }
}

void mark(const Candidate& candidate, const Paper& paper, const Sitting& sitting, Score& score) {
    score.abstained += paper.pairs.size() - sitting.taken.size();
    for (std::size_t i = 0; i < sitting.taken.size(); ++i) {
        const bool hit = sitting.said[i] == 1;
        const bool has_answered = hit || sitting.said[i] == 0;
        ++(has_answered ? score.answered : score.abstained);
        if (has_answered && hit != paper.hits[sitting.taken[i]])
            count_mistake(candidate, paper.pairs[sitting.taken[i]], hit, score);
    }
}

/// An iteration is one pair test.
Timing timing_of(std::vector<Sitting>& sittings, double seconds) {
    std::size_t tests = 0;
    for (const Sitting& sitting : sittings) tests += sitting.order.size();
    const auto body = [&sittings, tests](benchmark::State& state) {
        while (state.KeepRunningBatch(tests)) {
            for (Sitting& sitting : sittings) sitting.engine->test(sitting.order, sitting.said);
        }
    };
    return {.body = body, .repetitions = repetitions, .seconds = seconds};
}

}  // namespace

std::vector<Candidate> candidates() {
    std::vector<Candidate> all{{"graze", [] { return std::make_unique<GrazePairs>(); }}};
    for (const peers::Promise& peer : peers::promises())
        all.push_back({std::string(peer.name), peer.make, peer.skin, peer.reach});
    all.push_back({"naive", naive_pair_engine().make});
    if (const graze_adapter* user = adapter::built_in(); user != nullptr && adapter::has_pair_test(*user))
        all.push_back({"adapter", [user] { return adapter::make_pair_engine(*user); }});
    return all;
}

std::vector<Score> scores(const std::vector<Candidate>& candidates, const std::vector<Paper>& papers,
                          double seconds) {
    std::vector<Score> all(candidates.size());
    std::vector<std::vector<Sitting>> timed(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        for (const Paper& paper : papers) {
            Sitting sitting(candidates[i], paper);
            mark(candidates[i], paper, sitting, all[i]);
            if (!paper.is_timed || sitting.taken.empty()) continue;
            all[i].timed += sitting.taken.size();
            timed[i].push_back(std::move(sitting));
        }
    }
    std::vector<Timing> timings;
    for (std::vector<Sitting>& sittings : timed) {
        if (!sittings.empty()) timings.push_back(timing_of(sittings, seconds));
    }
    const std::vector<std::vector<Run>> runs = run_interleaved(timings);
    auto next = runs.begin();
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (!timed[i].empty()) all[i].nanoseconds = nanoseconds_of(*next++);
    }
    return all;
}

}  // namespace graze::bench
