#include "bench/harness/race.hpp"

#include <numeric>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/cli/selection.hpp"
#include "bench/harness/heap.hpp"
#include "bench/harness/lane.hpp"
#include "bench/suites/broad/contests.hpp"
#include "bench/suites/frame/contests.hpp"
#include "bench/suites/pair/contests.hpp"

namespace graze::bench {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Gt;

constexpr Effort brief{.repetitions = 3, .repetition_seconds = 1e-6, .pair_cases = 8};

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
std::vector<double> counter(Race& race, const std::string& row, const std::string& name) {
    std::vector<double> counts;
    for (const auto& run : race.results().runs()) {
        if (run.benchmark_name() == row) counts.push_back(run.counters.at(name));
    }
    return counts;
}

std::vector<double> wrong(Race& race, const std::string& row) { return counter(race, row, "wrong"); }

TEST(Race, ShowsAWrongAnswerAndFailsOnlyForGraze) {
    for (const Role role : {Role::peer, Role::graze}) {
        Race race(brief);
        race.run(broad_contests(
                     {{{"planted", role}, make<DropsAPair>}, {{"honest", Role::graze}, make_naive_grid}})
                     .front());
        EXPECT_THAT(wrong(race, "broad/uniform/planted/1000"), ElementsAre(1, 1, 1));
        EXPECT_THAT(wrong(race, "broad/uniform/honest/1000"), ElementsAre(0, 0, 0));
        EXPECT_EQ(race.graze_was_wrong(), role == Role::graze);
    }
}

TEST(Race, ChecksPairTestsAndFrames) {
    Race race(brief);
    race.run(pair_contests(brief, {{{"planted"}, make<AlwaysHits>}}).front());
    const SceneCase two_points{.shapes = {{{Point{}}}, {{Point{}}}}};
    race.run(scene_contests("two", two_points, brief, {{{"planted"}, make<FindsNothing>}}).front());
    EXPECT_THAT(wrong(race, "pair/point-point/planted/1"), ElementsAre(4, 4, 4));
    EXPECT_THAT(wrong(race, "frame/two/planted/2"), ElementsAre(1, 1, 1));
}

TEST(Race, AnEngineThatNeverEndsSitsOutAndIsNotTriedAgain) {
    Effort impatient = brief;
    impatient.step_limit_seconds = 0.01;
    Race race(impatient);
    const auto contests = broad_contests({{{"planted"}, make<NeverEnds>}});
    race.run(contests[0]);
    race.run(contests[1]);
    EXPECT_TRUE(race.results().runs().empty());
    EXPECT_EQ(race.results().notes().at("sat_out:broad/uniform/planted/1000"), "over 0.01 s a frame");
    EXPECT_EQ(race.results().notes().at("sat_out:broad/uniform/planted/10000"), "too slow at a smaller size");
}

class Toy : public Runner {
public:
    explicit Toy(std::function<void()> work, std::size_t mistakes = 0)
        : work_(std::move(work)), mistakes_(mistakes) {}

    void step() override { work_(); }
    std::size_t mistakes() override { return mistakes_; }
    std::optional<Yield> yield() const override { return Yield{6, 2}; }

private:
    std::function<void()> work_;
    std::size_t mistakes_;
};

Course toy_course(const std::function<void()>& work) {
    return {.enter = [work](std::string_view /*engine*/) { return std::make_unique<Toy>(work); }};
}

/// Its one row is g/w/graze/1.
Contest contest_on(const Course& course, Role role = Role::graze) {
    return {.group = "g", .workload = "w", .quick = true, .entrants = {{"graze", role}}, .record = [course] {
                return course;
            }};
}

TEST(Race, CountsTheHeapOfACLibrary) {
    if (!heap_is_watched()) GTEST_SKIP();
    Race race(brief);
    race.run(contest_on(toy_course([] {
        void* block = std::realloc(std::calloc(1000, 1000), 3'000'000);
        benchmark::DoNotOptimize(block);
        std::free(block);
    })));
    EXPECT_THAT(counter(race, "g/w/graze/1", "peak_bytes"), Each(testing::DoubleNear(3e6, 1e4)));
    EXPECT_THAT(counter(race, "g/w/graze/1", "allocations"), ElementsAre(2, 2, 2));
}

TEST(Race, TimesASmallContestInRoundsAndAddsNoAllocationOfItsOwn) {
    Race race(brief);
    race.run(contest_on(toy_course([] {})));
    EXPECT_THAT(counter(race, "g/w/graze/1", "round"), ElementsAre(0, 1, 2));
    EXPECT_THAT(counter(race, "g/w/graze/1", "candidates"), Each(6));
    EXPECT_THAT(counter(race, "g/w/graze/1", "hits"), ElementsAre(2, 2, 2));
    if (heap_is_watched()) {
        EXPECT_THAT(counter(race, "g/w/graze/1", "allocations"), Each(0));
    }
}

TEST(Race, FailsOnAnAnswerThatIsWrongOnlyOnThreads) {
    if (std::thread::hardware_concurrency() < 2) GTEST_SKIP();
    Course course = toy_course([] {});
    course.enter_on_threads = [](const ParallelLoop& /*loop*/) { return std::make_unique<Toy>([] {}, 1); };
    Race race(brief);
    race.run(contest_on(course));
    EXPECT_THAT(counter(race, "g/w/graze/1", "real_time_2_threads"), ElementsAre(Gt(0), Gt(0), Gt(0)));
    EXPECT_THAT(wrong(race, "g/w/graze/1"), Each(1));
    EXPECT_TRUE(race.graze_was_wrong());
}

TEST(Race, APeerThatCrashesSitsOutButGrazeBreaksTheRun) {
    const Course crash = toy_course([] { std::abort(); });
    Race race(brief);
    race.run(contest_on(crash, Role::peer));
    EXPECT_EQ(race.results().notes().at("sat_out:g/w/graze/1"), "crashed");
    EXPECT_THROW(race.run(contest_on(crash)), std::runtime_error);
}

TEST(Form, FollowsTheTrendUpToASquare) {
    Form form;
    form.add(10, 1);
    EXPECT_EQ(form.likely_seconds(100), 0);
    EXPECT_DOUBLE_EQ(form.worst_seconds(100), 100);
    form.add(20, 2);
    EXPECT_DOUBLE_EQ(form.likely_seconds(200), 20);
    form.add(40, 100);
    EXPECT_DOUBLE_EQ(form.likely_seconds(80), 400);
    EXPECT_EQ(form.worst_seconds(40), std::numeric_limits<double>::infinity());
}

TEST(Form, KeepsTheLatestGrowthBetweenTwoExponents) {
    Form form;
    form.add(1, 1);
    form.add(2, 1);
    EXPECT_DOUBLE_EQ(form.extrapolate(16, 1, 3), 8);
    form.add(4, 4);
    EXPECT_DOUBLE_EQ(form.extrapolate(16, 1, 3), 64);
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
    for (const Contest& contest : select_rows(broad_contests(), filter, quick)) {
        for (const Entrant& entrant : contest.entrants) names.push_back(contest.row(entrant));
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
