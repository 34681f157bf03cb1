#include <gtest/gtest.h>

#include "bench/suites/query/benchmarks.hpp"
#include "bench/suites/query/verdicts.hpp"

namespace graze::bench {
namespace {

TEST(QueryBench, GrazeIsRightAndThePeersNearlyAlways) {
    for (const Benchmark& benchmark : query_benchmarks({.oracle_edges = 0, .pair_cases = 256})) {
        if (benchmark.size > 1'000) continue;
        const Fixture fixture = benchmark.record();
        EXPECT_GT(fixture.oracle_sample.sampled, 0U);
        for (const EngineInfo& info : benchmark.engine_infos) {
            const std::unique_ptr<Runner> runner = fixture.make_runner(info.name);
            runner->step();
            EXPECT_LE(runner->mistakes(), info.role == Role::graze ? 0U : 2U) << benchmark.row(info);
        }
    }
}

TEST(QueryBench, TheOracleRefusesWrongAnswers) {
    const QueryCases cases{.pool = {Polygon{{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}}}},
                           .bodies = {{0, {{3, 0}}}, {0, {{6, 0}}}},
                           .rays = {{{0, 0}, {10, 0}}},
                           .boxes = {{{0, 0}, {3, 1}}}};
    EXPECT_TRUE(is_right_answer(cases, 0, FirstBody{0, 0.25}));
    for (const FirstBody& wrong : {FirstBody{}, {0, 0.24}, {0, 0.26}, {1, 0.25}, {1, 0.55}})
        EXPECT_FALSE(is_right_answer(cases, 0, wrong)) << wrong.body << " at " << wrong.time;

    BodySet set;
    EXPECT_FALSE(is_right_answer(cases, 0, set));
    set.add(0);
    EXPECT_TRUE(is_right_answer(cases, 0, set));
    set.add(1);
    EXPECT_FALSE(is_right_answer(cases, 0, set));
}

}  // namespace
}  // namespace graze::bench
