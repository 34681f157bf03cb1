#include <gtest/gtest.h>

#include <graze/hit.hpp>

#include "bench/suites/sweep/benchmarks.hpp"
#include "bench/suites/sweep/engine.hpp"
#include "bench/suites/sweep/straightening.hpp"

namespace graze::bench {
namespace {

TEST(SweepBench, CasesStartApartAndHalfHit) {
    const SweepCases cases = sweep_cases([](Random& random) { return aim_swing(random, 3, 90); }, 4, 40);
    for (std::size_t i = 0; i < cases.sweeps.size(); ++i) {
        const auto& [a, b, pose_a, pose_b, motion] = cases.sweeps[i];
        EXPECT_FALSE(hits(cases.pool[a], pose_a, cases.pool[b], pose_b));
        EXPECT_EQ(first_contact(cases.pool[a], pose_a, motion, cases.pool[b], pose_b).has_value(),
                  i % 2 == 0);
    }
}

TEST(SweepBench, ExactEnginesAreRightAndTheOthersMostly) {
    for (const Benchmark& benchmark : sweep_benchmarks({.oracle_edges = 0, .pair_cases = 256})) {
        const Fixture fixture = benchmark.record();
        EXPECT_GT(fixture.oracle_sample.sampled, 0U);
        for (const EngineInfo& info : benchmark.engine_infos) {
            const std::unique_ptr<Runner> runner = fixture.make_runner(info.name);
            runner->step();
            const bool is_exact = info.name == "graze" || info.name == "yes-or-no";
            EXPECT_LE(runner->mistakes(), is_exact ? 0U : 25U) << benchmark.row(info);
        }
    }
}

TEST(SweepBench, TheStraightenedArcErrsLessFromAfar) {
    const Straightening near = measure_straightening(2, 90, 400);
    const Straightening far = measure_straightening(128, 90, 400);
    EXPECT_GT(near.missed + near.invented, far.missed + far.invented);
    EXPECT_GT(near.time_error, 100 * far.time_error);
    EXPECT_GT(far.point_error, 0);
    EXPECT_GE(near.oracle_checked, 3U);
    EXPECT_EQ(near.wrong + far.wrong, 0U);
}

}  // namespace
}  // namespace graze::bench
