#include "bench/suites/score/score.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {
namespace {

const Effort brief{.repetition_seconds = 1e-5};

/// Gives one reply to all cases but the last.
ScoredEngine always(const io::Reply& reply, const oracle::Promises& promises = {}) {
    const auto attempt = [reply](const std::vector<Problem>& cases) {
        Attempt made;
        for (std::size_t i = 0; i + 1 < cases.size(); ++i) made.answers.push_back({cases[i], reply});
        return made;
    };
    return {"constant", attempt, promises};
}

/// Points at these distances from the centre of a disc that is 2 across.
CaseSet points_at(std::initializer_list<double> places) {
    CaseSet case_set;
    for (const double x : places) case_set.cases.emplace_back(PairCase{{Point{x, 0}}, {Circle{.radius = 1}}});
    return case_set;
}

std::vector<std::size_t> counts(const Score& score) {
    return {score.answered, score.abstained, score.wrong, score.beyond_promises};
}

using Counts = std::vector<std::size_t>;

TEST(Scoreboard, HoldsWrongHitsAgainstEachEnginesPromises) {
    const io::Reply hit{Answer{true}};
    const std::vector<Score> found =
        scores({always(hit), always(hit, {.tolerance = 0.02}), always(hit, {.shapes = {.range = 1.5}}),
                always({Answer{false}}, {.tolerance = 0.02})},
               QueryKind::hit, {points_at({0, 1, 1 + 1e-9, 1.01, 2, 0})}, brief);
    EXPECT_EQ(counts(found[0]), (Counts{5, 1, 3, 3}));
    EXPECT_EQ(counts(found[1]), (Counts{5, 1, 3, 1}));
    EXPECT_EQ(counts(found[2]), (Counts{5, 1, 3, 2}));
    EXPECT_EQ(counts(found[3]), (Counts{5, 1, 2, 1}));
    EXPECT_EQ(found[0].false_hits, 3);
    EXPECT_EQ(found[3].false_misses, 2);
    EXPECT_NEAR(found[0].worst_error, 0.525, 0.025);
}

TEST(Scoreboard, ForgivesADistanceItsRoundingAndCountsAMissingOneAsAnAbstention) {
    const std::vector<Score> found =
        scores({always({Answer{false}, Distance{1}}, {.tolerance = 0.02}), always({Answer{false}})},
               QueryKind::distance, {points_at({2, 2 + 1e-7, 2.01, 2.2, 0})}, brief);
    EXPECT_EQ(counts(found[0]), (Counts{4, 1, 2, 1}));
    EXPECT_NEAR(found[0].worst_error, 0.105, 0.005);
    EXPECT_EQ(counts(found[1]), (Counts{0, 5, 0, 0}));
}

TEST(Scoreboard, ARightDepthAlongAWrongNormalIsWrong) {
    const auto along = [](Direction normal) {
        return always({Answer{true}, std::nullopt, ContactAnswer{.depth = 0.25, .normal = normal}});
    };
    const std::vector<Score> found =
        scores({along({1, 0}), along({-1, 0})}, QueryKind::depth, {points_at({0.75, 0})}, brief);
    EXPECT_EQ(counts(found[0]), (Counts{1, 1, 0, 0}));
    EXPECT_EQ(counts(found[1]), (Counts{1, 1, 1, 1}));
}

TEST(Scoreboard, EverySetOfPairsHasHitsAndMisses) {
    const auto hits = [](const Problem& pair) { return oracle::ask_cgal(std::get<PairCase>(pair)).value(); };
    for (const ScoreTable& table : std::span(score_tables).first(3)) {
        for (const CaseSet& case_set : accuracy_suite(table, 40)) {
            EXPECT_TRUE(std::ranges::any_of(case_set.cases, hits)) << table.name;
            EXPECT_FALSE(std::ranges::all_of(case_set.cases, hits)) << table.name;
        }
    }
}

TEST(Scoreboard, GrazeAnswersEveryQueryRightlyAndIsTimed) {
    for (const ScoreTable& table : score_tables) {
        const std::vector<CaseSet> case_sets = accuracy_suite(table, 3);
        const Score graze = scores({scored_engines(table.ask).front()}, table.ask, case_sets, brief).front();
        EXPECT_EQ(counts(graze), (Counts{3 * case_sets.size(), 0, 0, 0})) << table.name;
        EXPECT_EQ(graze.nanoseconds.size(), brief.repetitions) << table.name;
    }
}

}  // namespace
}  // namespace graze::bench
