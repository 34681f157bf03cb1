#include "oracle/compare/judge/measurement.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace graze::oracle {
namespace {

DistanceResult oracle_result_on(const PairCase& pair) {
    return ask_distance(pair, ask_oracles(pair)).value_or(DistanceResult{-1});
}

Verdict verdict_on(const PairCase& pair, Distance claim, const std::optional<Distance>& expected = {}) {
    return judge(DistanceAnswers{std::make_optional(claim), oracle_result_on(pair)}, expected);
}

TEST(GapOracle, RoundsTheTrueGap) {
    const Arc upper{{0, 0}, 5, {1, 0}, {-1, 0}};
    const std::pair<PairCase, Distance> rows[] = {
        {{{Point{}}, {Point{1, 1}}}, std::sqrt(2.0)},
        {{{Point{}}, {Segment{{7, 1}, {-1, 7}}}}, 5},
        {{{upper}, {Segment{{-9, 7}, {8, 7}}}}, 2},
        {{{upper}, {Segment{{0, -9}, {0, 4}}}}, 1},
        {{{upper}, {Point{2, -4}}}, 5},
        {{{upper}, {Arc{{0, 1}, 2}}}, 2},
        {{{upper}, {Circle{{10, 0}, 2}, {.turn = {2, 1}}}}, 3},
        {{{Sector{{0, 0}, 9, {0, 1}, {1, 0}}}, {Circle{{3, 4}, 1}}}, 2},
        {{{Point{3 * 5e-324, 0}}, {Point{0, 4 * 5e-324}}}, 5 * 5e-324},
        {{{Circle{{0, 0}, 5, true}}, {Point{3, 4}}}, 0},
        {{{Circle{.open = true}}, {Point{}}}, std::nullopt},
        {{{Sector{.open = {.from = true}}}, {Point{0, 2}}}, 2},
    };
    for (const auto& [pair, gap] : rows) EXPECT_EQ(oracle_result_on(pair).distance, gap);
}

TEST(DistanceAnswers, TheToleranceIsAShareOfTheLargestNumber) {
    const PairCase pair{{Point{1000, 0}}, {Point{999, 0}}};
    for (const double way : {1, -1}) {
        EXPECT_EQ(verdict_on(pair, 1 + way * 0.999e-9), Verdict::agreed);
        EXPECT_EQ(verdict_on(pair, 1 + way * 1.001e-9), Verdict::subject_wrong);
        EXPECT_EQ(verdict_on(pair, 1, 1 + way * 1.001e-9), Verdict::unexpected);
    }
    EXPECT_EQ(verdict_on(pair, std::nullopt), Verdict::subject_wrong);
    EXPECT_EQ(verdict_on(pair, std::nan("")), Verdict::subject_wrong);
}

TEST(DistanceAnswers, ZeroIsForHitsAlone) {
    EXPECT_EQ(verdict_on({{Point{1, 0}}, {Point{1, 0}}}, 1e-300), Verdict::subject_wrong);
    const PairCase near{{Circle{{0, 0}, 1}}, {Point{1, 1e-30}}};
    EXPECT_EQ(verdict_on(near, 0), Verdict::subject_wrong);
    EXPECT_EQ(verdict_on(near, 1e-16, 0.0), Verdict::agreed);
}

TEST(DistanceAnswers, DoubtIsNoAgreement) {
    // The claim is off by just the tolerance.
    const PairCase pair{{Point{1e12, 0}}, {Point{}}};
    EXPECT_EQ(verdict_on(pair, 1e12 + 1), Verdict::unchecked);
    EXPECT_EQ(judge(DistanceAnswers{std::nullopt, oracle_result_on(pair)}), Verdict::unchecked);
}

}  // namespace
}  // namespace graze::oracle
