#include "bench/suites/claims/fast_movers.hpp"

#include <gtest/gtest.h>

#include "bench/suites/claims/contacts.hpp"

namespace graze::bench::claims {
namespace {

TEST(FastMovers, OnlyContinuousFramesMissNothing) {
    const MoverReport report = run_movers({.quick = true, .bodies = 60, .movers = 60, .speed = 4});
    const auto& [naive, graze, continuous] = report.engines;
    EXPECT_GT(naive.missed, report.contacts / 3);
    EXPECT_GT(graze.missed, report.contacts / 3);
    EXPECT_EQ(continuous.missed, 0U);
    EXPECT_EQ(continuous.nanoseconds.size(), 3U);
    EXPECT_GE(report.oracle_checked, 6U);
    EXPECT_EQ(report.wrong, 0U);
}

TEST(FastMovers, TheOracleOverturnsAPlantedContactOrMiss) {
    // The mover passes through bodies 1 and 3, and near 2 and 4.
    const MoverScene scene{.pool = {Circle{{}, 0.5}},
                           .start = {{}, {{3, 0}}, {{6, 1.5}}, {{9, 0}}, {{12, 1.5}}},
                           .frames = {{{}}, {{{15, 0}}}}};
    const PairsByFrame truth{{{0, 1}, {0, 3}}};
    const PairsByFrame none(1);
    const Contacts honest = judge_contacts(scene, truth, none, 1);
    EXPECT_EQ(std::tuple(honest.judged, honest.unjudged, honest.overturned), std::tuple(2, 2, 0));

    const std::pair<PairsByFrame, PairsByFrame> planted[] = {
        {{{{0, 3}}}, none},                  // A miss in the sample.
        {{{{0, 1}}}, truth},                 // One outside it, which is suspected.
        {{{{0, 1}, {0, 3}, {1, 4}}}, none},  // A hit of bodies that are never near.
    };
    for (const auto& [claimed, suspected] : planted) {
        const Contacts contacts = judge_contacts(scene, claimed, suspected, 1);
        EXPECT_EQ(contacts.overturned, 1U);
        EXPECT_EQ(contacts.pairs, truth);
    }
    EXPECT_EQ(judge_contacts(scene, {{{0, 1}, {0, 2}, {0, 3}}}, none, 2).pairs, truth)
        << "a hit in the sample";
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
