#include "bench/claims/fast_movers.hpp"

#include <gtest/gtest.h>

namespace graze::bench::claims {
namespace {

TEST(FastMovers, OnlyContinuousFramesMissNothing) {
    const TrafficReport report = run_traffic({.quick = true, .bodies = 60, .movers = 60, .speed = 4});
    const auto [naive, graze, continuous] = report.engines;
    EXPECT_GT(naive.missed, report.contacts / 3);
    EXPECT_GT(graze.missed, report.contacts / 3);
    EXPECT_EQ(continuous.missed, 0U);
}

TEST(FastMovers, ACacheSparesThePairsThatStayStill) {
    for (const std::string_view engine : fast_mover_engines) {
        EXPECT_GT(spared_tests({.quick = true, .bodies = 300, .movers = 3, .speed = 0.1}, engine), 0.9)
            << engine;
        EXPECT_EQ(spared_tests({.quick = true, .bodies = 60, .movers = 60, .speed = 0.1}, engine), 0)
            << engine;
    }
}

}  // namespace
}  // namespace graze::bench::claims
