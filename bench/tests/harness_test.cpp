#include "bench/harness/suite_run.hpp"

#include <numeric>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/cli/selection.hpp"
#include "bench/harness/heap.hpp"
#include "bench/harness/measurement.hpp"
#include "bench/suites/broad/benchmarks.hpp"
#include "bench/suites/frame/benchmarks.hpp"
#include "bench/suites/pair/benchmarks.hpp"

namespace graze::bench {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Gt;

constexpr Effort brief{.repetitions = 3, .repetition_seconds = 1e-6, .pair_cases = 8, .most_threads = 2};

/// Right, but for one pair in its third frame.
class DropsAPair : public BoxEngine {
    std::span<const BoxPair> pairs(std::span<const Box> boxes, const Changes& changes) override {
        return honest_->pairs(boxes, changes).subspan(++frames_ == 3 ? 1 : 0);
    }

    std::unique_ptr<BoxEngine> honest_ = make_naive_grid();
    int frames_ = 0;
};

class NeverEnds : public BoxEngine {
    std::span<const BoxPair> pairs(std::span<const Box> /*boxes*/, const Changes& /*changes*/) override {
        for (;;) benchmark::ClobberMemory();
    }
};

class AlwaysHits : public PairEngine {
    bool accepts(const Geometry& /*a*/, const Geometry& /*b*/) const override { return true; }
    void prepare(const PairCases& /*cases*/) override {}
    void test(std::span<const std::uint32_t> /*order*/, std::span<char> hit) override {
        std::ranges::fill(hit, 1);
    }
};

class FindsNothing : public FrameEngine {
    void prepare(std::span<const Geometry> /*shapes*/) override {}
    void apply(const Step& /*step*/) override {}
    void find_pairs() override {}
    PairList pairs() const override { return {}; }
};

template <class Planted>
std::unique_ptr<Planted> make() {
    return std::make_unique<Planted>();
}

/// A counter of each repetition of a row.
std::vector<double> counter(SuiteRun& suite, const std::string& row, const std::string& name) {
    std::vector<double> counts;
    for (const auto& run : suite.results().runs()) {
        if (run.benchmark_name() == row) counts.push_back(run.counters.at(name));
    }
    return counts;
}

std::vector<double> wrong(SuiteRun& suite, const std::string& row) { return counter(suite, row, "wrong"); }

TEST(SuiteRun, ShowsAWrongAnswerAndFailsOnlyForGraze) {
    for (const Role role : {Role::peer, Role::graze}) {
        SuiteRun suite(brief);
        suite.run(broad_benchmarks(
                      {{{"planted", role}, make<DropsAPair>}, {{"honest", Role::graze}, make_naive_grid}})
                      .front());
        EXPECT_THAT(wrong(suite, "broad/uniform/planted/1000"), ElementsAre(1, 1, 1));
        EXPECT_THAT(wrong(suite, "broad/uniform/honest/1000"), ElementsAre(0, 0, 0));
        EXPECT_EQ(suite.graze_was_wrong(), role == Role::graze);
    }
}

TEST(SuiteRun, ChecksPairTestsAndFrames) {
    SuiteRun suite(brief);
    suite.run(pair_benchmarks(brief, {{{"planted"}, make<AlwaysHits>}}).front());
    const SceneCase two_points{.shapes = {{{Point{}}}, {{Point{}}}}};
    suite.run(scene_benchmarks("two", two_points, brief, {{{"planted"}, make<FindsNothing>}}).front());
    EXPECT_THAT(wrong(suite, "pair/point-point/planted/1"), ElementsAre(4, 4, 4));
    EXPECT_THAT(wrong(suite, "frame/two/planted/2"), ElementsAre(1, 1, 1));
}

TEST(SuiteRun, AnEngineThatNeverEndsIsSkippedAndNotTriedAgain) {
    Effort strict = brief;
    strict.step_limit_seconds = 0.01;
    SuiteRun suite(strict);
    auto benchmarks = broad_benchmarks({{{"planted"}, make<NeverEnds>}});
    for (Benchmark& benchmark : benchmarks) benchmark.engine_infos.resize(1);  // Without the baseline.
    suite.run(benchmarks[0]);
    suite.run(benchmarks[1]);
    EXPECT_TRUE(suite.results().runs().empty());
    EXPECT_EQ(suite.results().notes().at("sat_out:broad/uniform/planted/1000"), "over 0.01 s a frame");
    EXPECT_EQ(suite.results().notes().at("sat_out:broad/uniform/planted/10000"),
              "too slow at a smaller size");
}

class Toy : public Runner {
public:
    explicit Toy(std::function<void()> work, std::size_t mistakes = 0)
        : work_(std::move(work)), mistakes_(mistakes) {}

    void step() override { work_(); }
    std::size_t mistakes() override { return mistakes_; }
    std::optional<CandidateCounts> candidate_counts() const override { return CandidateCounts{6, 2}; }

private:
    std::function<void()> work_;
    std::size_t mistakes_;
};

Fixture toy_fixture(const std::function<void()>& work) {
    return {.make_runner = [work](std::string_view /*engine*/) { return std::make_unique<Toy>(work); }};
}

/// Its one row is g/w/graze/1.
Benchmark benchmark_on(const Fixture& fixture, Role role = Role::graze) {
    return {
        .group = "g", .workload = "w", .quick = true, .engine_infos = {{"graze", role}}, .record = [fixture] {
            return fixture;
        }};
}

TEST(SuiteRun, CountsTheHeapOfACLibraryOrGivesNoFigure) {
    SuiteRun suite(brief);
    suite.run(benchmark_on(toy_fixture([] {
        void* block = std::realloc(std::calloc(1000, 1000), 3'000'000);
        benchmark::DoNotOptimize(block);
        std::free(block);
    })));
    if (heap_is_watched()) {
        EXPECT_THAT(counter(suite, "g/w/graze/1", "peak_bytes"), Each(testing::DoubleNear(3e6, 1e4)));
        EXPECT_THAT(counter(suite, "g/w/graze/1", "allocations"), ElementsAre(2, 2, 2));
    } else {
        const benchmark::UserCounters counters = suite.results().runs().at(0).counters;
        EXPECT_FALSE(counters.contains("peak_bytes") || counters.contains("allocations"));
    }
}

TEST(SuiteRun, TimesASmallBenchmarkInRoundsAndAddsNoAllocationOfItsOwn) {
    SuiteRun suite(brief);
    suite.run(benchmark_on(toy_fixture([] {})));
    EXPECT_THAT(counter(suite, "g/w/graze/1", "round"), ElementsAre(0, 1, 2));
    EXPECT_THAT(counter(suite, "g/w/graze/1", "candidates"), Each(6));
    EXPECT_THAT(counter(suite, "g/w/graze/1", "hits"), ElementsAre(2, 2, 2));
    if (heap_is_watched()) {
        EXPECT_THAT(counter(suite, "g/w/graze/1", "allocations"), Each(0));
    }
}

TEST(SuiteRun, FailsOnAnAnswerThatIsWrongOnlyOnThreads) {
    Fixture fixture = toy_fixture([] {});
    fixture.make_threaded_runner = [](const ParallelLoop& /*loop*/) {
        return std::make_unique<Toy>([] {}, 1);
    };
    SuiteRun suite(brief);
    suite.run(benchmark_on(fixture));
    EXPECT_THAT(counter(suite, "g/w/graze/1", "real_time_2_threads"), ElementsAre(Gt(0), Gt(0), Gt(0)));
    EXPECT_THAT(wrong(suite, "g/w/graze/1"), Each(1));
    EXPECT_TRUE(suite.graze_was_wrong());
}

TEST(SuiteRun, APeerThatCrashesIsSkippedButGrazeBreaksTheRun) {
    const Fixture crash = toy_fixture([] { std::abort(); });
    SuiteRun suite(brief);
    suite.run(benchmark_on(crash, Role::peer));
    EXPECT_EQ(suite.results().notes().at("sat_out:g/w/graze/1"), "crashed");
    EXPECT_THROW(suite.run(benchmark_on(crash)), std::runtime_error);
}

TEST(CostTrend, FollowsTheTrendUpToASquare) {
    CostTrend trend;
    trend.add(10, 1);
    EXPECT_EQ(trend.likely_seconds(100), 0);
    EXPECT_DOUBLE_EQ(trend.worst_seconds(100), 100);
    trend.add(20, 2);
    EXPECT_DOUBLE_EQ(trend.likely_seconds(200), 20);
    trend.add(40, 100);
    EXPECT_DOUBLE_EQ(trend.likely_seconds(80), 400);
    EXPECT_EQ(trend.worst_seconds(40), std::numeric_limits<double>::infinity());
}

TEST(CostTrend, KeepsTheLatestGrowthBetweenTwoExponents) {
    CostTrend trend;
    trend.add(1, 1);
    trend.add(2, 1);
    EXPECT_DOUBLE_EQ(trend.extrapolate(16, 1, 3), 8);
    trend.add(4, 4);
    EXPECT_DOUBLE_EQ(trend.extrapolate(16, 1, 3), 64);
}

TEST(Timing, RunsEachBodyOnceARepetitionAndKeepsTheirRunsApart) {
    int iterations = 0;
    const auto count = [&](benchmark::State& state) {
        while (state.KeepRunning()) ++iterations;
    };
    const auto runs = run_interleaved(std::array{Timing{count, 2, 1}, Timing{count, 3, 10}});
    EXPECT_EQ(iterations, 32);
    EXPECT_EQ(nanoseconds_of(runs[0]).size(), 2);
    EXPECT_EQ(nanoseconds_of(runs[1]).size(), 3);
}

TEST(Percentile, MatchesItsDefinition) {
    std::vector<double> sample(200);
    std::iota(sample.rbegin(), sample.rend(), 1);
    EXPECT_EQ(percentile(sample, 99), 198);
    EXPECT_EQ(percentile({3, 9, 1}, 99), 9);
    EXPECT_EQ(percentile(sample, 50), 100);
}

std::vector<std::string> rows(const std::string& filter, bool quick) {
    std::vector<std::string> names;
    for (const Benchmark& benchmark : select_rows(broad_benchmarks(), filter, quick)) {
        for (const EngineInfo& info : benchmark.engine_infos) names.push_back(benchmark.row(info));
    }
    return names;
}

TEST(Selection, KeepsTheRowsThatMatch) {
    EXPECT_THAT(rows("graze-grid/100000$", true), ElementsAre("broad/uniform/graze-grid/100000"));
    EXPECT_THAT(rows("far/cgal/100000", false),
                ElementsAre("broad/far/cgal/100000", "broad/far/cgal/1000000"));
    EXPECT_THAT(rows("far/cgal/1000000", true), ElementsAre("broad/far/cgal/1000000"));
    EXPECT_THROW(rows("nothing", false), InvalidInput);
    EXPECT_THROW(rows("(", false), InvalidInput);
}

}  // namespace
}  // namespace graze::bench
