#include <gtest/gtest.h>

#include "bench/suites/claims/answers.hpp"
#include "bench/suites/claims/counting.hpp"
#include "bench/suites/claims/timing.hpp"

namespace graze::bench::claims {
namespace {

Series named(const std::string& name) {
    for (const Series& series : all_series()) {
        if (series.name() == "claims/" + name) return series;
    }
    throw std::invalid_argument("there is no series " + name);
}

std::size_t hits_in(const Input& input, std::string_view engine) {
    const std::unique_ptr<SeriesRunner> runner = make_series_runner(input, engine);
    runner->step();
    return runner->hits();
}

double tests_in(const std::string& series, std::string_view engine, std::size_t size) {
    return tests_an_iteration(named(series).input(size), engine);
}

// A hit, even a false one, would end a test early, and the case would not be the worst.
TEST(ClaimSeries, WorstCasesNeverHit) {
    for (const char* name : {"C2-outer", "C3-collar", "C4-combs", "C4-spirals", "C5-spin", "C7-strands"}) {
        for (const std::size_t size : {256, 1024}) {
            const Input input = named(name).input(size);
            for (const std::string_view engine : engines)
                EXPECT_EQ(hits_in(input, engine), 0) << name << ", " << engine << ", " << size;
        }
    }
}

TEST(ClaimSeries, EveryPairOfAPileHits) {
    for (const std::string_view engine : engines)
        EXPECT_EQ(hits_in(named("C6-pile").input(25), engine), 25 * 24 / 2);
}

TEST(ClaimCounts, NaiveVolumesAnswerAlone) {
    EXPECT_EQ(tests_in("C2-outer", "naive", 1024), 1);
    EXPECT_EQ(tests_in("C2-inner", "naive", 1024), 2);
}

TEST(ClaimCounts, NaiveTestsAlmostEveryTwoEdgesOfTwoCombs) {
    // Four pairs of edges and two incentres for each two of the 128 triangles.
    EXPECT_NEAR(tests_in("C4-combs", "naive", 256) / (6 * 128 * 128), 1, 0.05);
}

TEST(ClaimCounts, BothCachesAnswerForAPairThatSlides) {
    for (const std::string_view engine : engines) {
        EXPECT_GT(tests_in("C3-collar", engine, 1024), 400) << engine;
        EXPECT_LT(tests_in("C5-slide", engine, 1024), 10) << engine;
    }
}

TEST(ClaimTiming, StopsASeriesAtItsLimitButFitsThreeSizes) {
    for (const Curve& curve :
         time_series(named("C4-combs"), {.step_seconds = 0, .repetition_seconds = 1e-5})) {
        EXPECT_TRUE(curve.stopped_early);
        EXPECT_NE(curve.big_o, "");
        ASSERT_EQ(curve.points.size(), 3);
        for (const Timed& point : curve.points) EXPECT_EQ(point.nanoseconds.size(), 3);
    }
}

TEST(ClaimAnswers, AreRightWrongOrAbstained) {
    const Segment slope{{0, 0}, {2, 2}};
    const auto [naive, graze] =
        score_answers({PairCase{{slope}, {Point{1, 1}}}, PairCase{{slope}, {Segment{{1, 0}, {1, 2}}}},
                       PairCase{{slope}, {Collection{}}}});
    EXPECT_EQ(std::tuple(naive.right, naive.wrong, naive.abstained), std::tuple(1, 1, 1));
    EXPECT_EQ(std::tuple(graze.right, graze.wrong, graze.abstained), std::tuple(3, 0, 0));
}

}  // namespace
}  // namespace graze::bench::claims
