// Each check of answers, with a wrong answer planted where graze's would be.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/harness/laps.hpp"
#include "bench/harness/race.hpp"
#include "bench/suites/frame/course.hpp"
#include "bench/suites/frame/right_pairs.hpp"
#include "bench/suites/frame/workloads.hpp"
#include "bench/suites/pair/contests.hpp"
#include "bench/suites/pair/workloads.hpp"
#include "bench/suites/shapes/referee.hpp"
#include "bench/suites/sweep/straightening.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {
namespace {

constexpr Effort briefest{.repetitions = 3, .repetition_seconds = 1e-6, .oracle_edges = 0, .pair_cases = 8};

/// Races the engines on one recording, and gives the counters of each.
std::map<std::string, benchmark::UserCounters> counters_on(const Course& course,
                                                           std::vector<Entrant> entrants) {
    Race race(briefest);
    race.run(
        {.group = "g", .workload = "w", .entrants = std::move(entrants), .record = [&] { return course; }});
    std::map<std::string, benchmark::UserCounters> counters;
    for (const auto& run : race.results().runs()) counters.emplace(run.run_name.function_name, run.counters);
    EXPECT_EQ(race.graze_was_wrong(), counters.at("g/w/graze/1").at("wrong") > 0);
    return counters;
}

class Recital {
public:
    explicit Recital(std::vector<char> answers) : answers_(std::move(answers)) {}

    void prepare(int /*cases*/) {}
    void test(std::span<const std::uint32_t> order, std::span<char> hit) const {
        for (const std::uint32_t i : order) hit[i] = answers_[i];
    }

private:
    std::vector<char> answers_;
};

TEST(OracleChecks, BlameGrazeForACaseInTheSampleOrOneThatAPeerDisputes) {
    const std::vector<char> truth{1, 0, 1, 0, 1, 0, 1, 0};
    for (const std::size_t planted : {0, 1, 6, 7}) {
        std::vector<char> presumed = truth;
        presumed[planted] ^= 1;
        const bool is_sampled = planted < 2;
        const std::vector<Engine<Recital>> engines{
            {{"graze", Role::graze}, [=] { return std::make_unique<Recital>(presumed); }},
            {{"peer"}, [=] { return std::make_unique<Recital>(is_sampled ? presumed : truth); }}};
        const AnswerKey key(presumed, 2, [&](std::size_t i) { return truth[i] != 0; });
        const Course course =
            course_of(Laps<int>{std::make_shared<int>(), key, shuffled_laps(8), 2}, engines);
        const auto counters = counters_on(course, entrants_of(engines));
        EXPECT_EQ(counters.at("g/w/graze/1").at("wrong"), 1) << planted;
        EXPECT_EQ(counters.at("g/w/peer/1").at("wrong"), is_sampled ? 1 : 0) << planted;
        EXPECT_EQ(counters.at("g/w/peer/1").at("oracle_checked"), 2);
        EXPECT_EQ(counters.at("g/w/peer/1").at("oracle_unchecked"), 6);
    }
}

/// graze's pair test, but for the pairs and answers that `lies` picks.
class Liar final : public Narrowphase {
public:
    using Lies = std::function<bool(Index a, Index b, bool hit)>;

    explicit Liar(Lies lies) : lies_(std::move(lies)) {}

    bool accepts(const Geometry& /*shape*/, double /*reach*/) const override { return true; }
    void prepare(std::span<const Geometry> shapes) override { honest_.prepare(shapes); }
    Box place(Index body, std::size_t shape, const Pose& pose) override {
        return honest_.place(body, shape, pose);
    }
    bool hit(Index a, Index b) override { return honest_.hit(a, b) != lies_(a, b, honest_.hit(a, b)); }

private:
    Lies lies_;
    GrazeNarrowphase honest_;
};

std::shared_ptr<const Script> three_frames_of_octagons() {
    Script script = script_of(frame_workloads().front(), 200);
    script.loop.resize(3);
    return std::make_shared<const Script>(std::move(script));
}

Engine<FrameEngine> team_with(const Entrant& entrant, const Liar::Lies& lies) {
    return {entrant, [lies] { return make_hybrid(make_naive_grid(), std::make_unique<Liar>(lies)); }};
}

TEST(OracleChecks, SampleBothTheHitsAndTheMissesOfFrames) {
    for (const bool lies_about_hits : {true, false}) {
        const Liar::Lies lies = [=](Index a, Index b, bool hit) {
            return hit == lies_about_hits && (a + b) % 8 != 0;
        };
        const FrameEngines engines{team_with({"graze", Role::graze}, lies)};
        const Course course =
            frame_course(three_frames_of_octagons(), Preparation::untimed, 1000, engines, Liar(lies));
        EXPECT_GT(counters_on(course, entrants_of(engines)).at("g/w/graze/1").at("wrong"), 0);
        EXPECT_GT(course.scrutiny.unsampled, 500);
    }
}

TEST(OracleChecks, SideWithAPeerThatDisputesAPairOfAFrame) {
    const Liar::Lies lies = [](Index a, Index b, bool /*hit*/) { return a == 17 || b == 17; };
    const FrameEngines engines{
        team_with({"graze", Role::graze}, lies),
        team_with({"peer"}, [](Index /*a*/, Index /*b*/, bool /*hit*/) { return false; })};
    const Course course =
        frame_course(three_frames_of_octagons(), Preparation::untimed, 0, engines, Liar(lies));
    EXPECT_EQ(course.scrutiny.sampled, least_sample);
    ASSERT_EQ(*course.scrutiny.corrections, 0) << "the sample must not show the lie";
    const auto counters = counters_on(course, entrants_of(engines));
    EXPECT_GT(counters.at("g/w/graze/1").at("wrong"), 0);
    EXPECT_EQ(counters.at("g/w/peer/1").at("wrong"), 0);
}

TEST(OracleChecks, RefuseAPairThatIsRepeatedFilteredOrOfNoBody) {
    const SceneCase scene{.shapes = {{{Point{}}}, {{Point{}}}, {{Point{}}, {.mask = 0}}, {{Point{}}}},
                          .frames = {{.remove = {3}}}};
    GrazeNarrowphase presumed;
    RightPairs right(std::make_shared<const Script>(script_of(scene, 1)), presumed, 0);
    EXPECT_TRUE(right.are_right(1, {{1, 0}}));
    for (const IndexPair extra : {IndexPair{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 1}})
        EXPECT_FALSE(right.are_right(1, {{0, 1}, extra}));
    EXPECT_TRUE(right.are_right(0, {{0, 1}, {0, 3}, {1, 3}}));
    EXPECT_EQ(*right.scrutiny().corrections, 0);
}

TEST(OracleChecks, SampleEvenLargePolygonsWithNoBudget) {
    for (const Contest& contest : pair_contests(briefest)) {
        if (contest.workload != "stars" || contest.size != 4096) continue;
        const Scrutiny scrutiny = contest.record().scrutiny;
        EXPECT_EQ(scrutiny.sampled, least_sample);
        EXPECT_EQ(*scrutiny.corrections, 0);
        return;
    }
    FAIL() << "no such contest";
}

TEST(OracleChecks, EdgeTreesKeepTheOraclesAnswers) {
    for (const char* workload : {"polygon-polygon", "stars", "spirals", "locked"}) {
        const PairCases cases = cases_of(pair_workload(workload), 64, 12);
        for (const auto& [a, b, pose_a, pose_b] : cases.pairs) {
            EXPECT_EQ(oracle_hits(cases.pool_a[a], pose_a, cases.pool_b[b], pose_b),
                      oracle::ask_cgal(PairCase{{cases.pool_a[a], pose_a}, {cases.pool_b[b], pose_b}}))
                << workload;
        }
    }
}

TEST(OracleChecks, EdgeTreesKeepExactTouchesAndContainment) {
    const auto square = [](double side) {
        Ring ring{{side, 0}, {side, side}, {0, side}};
        for (int i = 0; i < 64; ++i) ring.push_back({side * i / 64, 0});
        return Polygon{{ring}};
    };
    const Turn turn{2, 1};
    EXPECT_TRUE(oracle_hits(square(5), {{}, turn}, square(5), {{3, 4}, turn}));
    EXPECT_FALSE(oracle_hits(square(5), {{}, turn}, square(5), {{std::nextafter(3.0, 4), 4}, turn}));
    EXPECT_TRUE(oracle_hits(square(1), {{2, 2}}, square(5), {}));
    EXPECT_TRUE(oracle_hits(square(5), {}, square(1), {{2, 2}}));
}

TEST(OracleChecks, RefuseAnExactSweepWithTheWrongAnswerOrTime) {
    const SweepCase flipper{{Segment{{0, 0}, {5, 0}}}, {Point{0, 3}}, Swing{{0, 0}, {0, 1}}};
    EXPECT_TRUE(oracle_allows(flipper, Contact{0.5}));
    EXPECT_FALSE(oracle_allows(flipper, Contact{0.500001}));
    EXPECT_FALSE(oracle_allows(flipper, std::nullopt));
}

}  // namespace
}  // namespace graze::bench
