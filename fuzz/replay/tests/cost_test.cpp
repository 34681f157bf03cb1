// The target `cost`, from its bounds to the replay of what it finds.
#include <gmock/gmock.h>

#include <set>

#include "core/formats/read/case_reader.hpp"
#include "fuzz/cost/meter.hpp"
#include "fuzz/cost/near_edges.hpp"
#include "fuzz/cost/number_length.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/replay/load.hpp"
#include "fuzz/replay/reduce.hpp"
#include "fuzz/targets/cost_search.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

using testing::HasSubstr;

/// Discs in a row that do not touch, and one more at `last`.
Trial row_of_discs(int discs, double last) {
    SceneCase scene;
    for (int i = 0; i < discs; ++i) scene.shapes.push_back({{Circle{{}, 1}, {{3.0 * i, 3.0 * i}}}});
    scene.shapes.push_back({{Circle{{}, 1}, {{last, last}}}});
    return {.problem = scene, .cost = true};
}

TEST(Cost, TheManualStatesEveryBound) {
    const std::string manual =
        read_bytes(GRAZE_SOURCE_DIR "/docs/library.md") + read_bytes(GRAZE_SOURCE_DIR "/fuzz/cost/README.md");
    for (const Claim& claim : claims()) {
        const std::string row = "| " + std::string(claim.name) + " | " + std::string(claim.about) + " | " +
                                claim.formula() + " |";
        EXPECT_TRUE(manual.find(row) != std::string::npos) << row;
    }
}

TEST(Cost, EdgesAreNearWithinAMillionthOfTheSize) {
    const auto near = [](double gap) {
        NearEdges edges;
        edges.add({Chain{{{0, 0}, {500, 0}, {1000, 0}}}});
        edges.add({Segment{{0, 0}, {0, 1000}}, {{0, gap}, {1, -1}}});
        return edges.count();
    };
    EXPECT_EQ(near(0.0009), 2);
    EXPECT_EQ(near(0.0011), 0);
}

TEST(Cost, SharedTurnsDoNotAddUp) {
    Placed deep{Point{1, 1}};
    for (int i = 0; i < 30; ++i) deep = posed(deep, {.turn = {1, 0x1p-99}});
    EXPECT_LT(bits_in(PairCase{deep, deep}), 250);
    EXPECT_GT(bits_in(PairCase{deep, {Point{}}}), 3000);
}

TEST(Cost, IsTheSameEachTime) {
    const Work first = measure_work(row_of_discs(100, 1e6), "graze").value();
    EXPECT_GT(measure_work(row_of_discs(200, 1e6), "graze").value().done(), first.done());
    EXPECT_EQ(measure_work(row_of_discs(100, 1e6), "graze").value().done(), first.done());
    EXPECT_EQ(first.size.edges, 101);
    EXPECT_FALSE(measure_work(row_of_discs(100, 1e6), "float32").has_value());
}

TEST(Cost, ACastThatStartsInContactIsHeldToTheBoundOfADepth) {
    for (const double gap : {0.0, 0.5}) {
        const QueryStep cast{{Circle{{2, -1 - gap}, 1, /*open=*/true}}, Slide{{0, 1}}};
        TerrainCase terrain =
            std::get<TerrainCase>(io::parse_case(R"({"terrain": {"rows": ["####"]}, "steps": []})").problem);
        terrain.steps.emplace_back(cast);
        EXPECT_EQ(measure_work({.problem = terrain, .cost = true}, "graze").value().claim().name,
                  gap == 0 ? "depth" : "terrain");
    }
}

TEST(Cost, OnlySmallCasesCountAsJudged) {
    const oracle::Subject graze = oracle::subject_named("graze");
    EXPECT_EQ(oracle::verdict_on(run_trial(row_of_discs(3, -3), graze)), oracle::Verdict::agreed);
    EXPECT_EQ(oracle::verdict_on(run_trial(row_of_discs(300, -3), graze)), oracle::Verdict::unchecked);
}

TEST(Cost, AFindingIsStoredReplayedAndShrunk) {
    const Trial trial = row_of_discs(300, 1e5);
    const Outcome outcome = run_trial(trial, oracle::subject_named("naive"));
    ASSERT_EQ(outcome.fault.value_or(Fault{}).signature, "cost/slow-C6");
    Item item{.finding = read_finding(finding_line(trial, outcome, "cost", "naive")).value()};
    EXPECT_EQ(*item.trial(), trial);

    ReplayEnvironment environment;
    const Report report = replay(item, environment);
    EXPECT_EQ(report.result, Result::reproduced);
    EXPECT_THAT(report.explanation, HasSubstr("E = 301"));
    const Item small = reduced(item, environment, {.seconds = 2});
    EXPECT_LT(std::get<SceneCase>(small.trial()->problem).shapes.size(), 301);
    EXPECT_EQ(replay(small, environment).signature, "cost/slow-C6");

    item.finding.subject = "graze";
    EXPECT_EQ(replay(item, environment).result, Result::fixed);
}

TEST(Cost, TheSearchFindsTheQuadraticCasesOfTheTutorial) {
    std::set<std::string_view> wanted{"C4", "C6"};
    std::vector<std::uint8_t> features(CostSearch::records * CostSearch::levels);
    CostSearch search;
    Choices choices(1);
    for (int tries = 0; tries < 20'000 && !wanted.empty(); ++tries) {
        const CostSearch::Bytes input = search.next(choices);
        const std::optional<Work> work = measure_work(decode("cost", input), "naive");
        if (!work) continue;
        search.observe(input, *work, features);
        if (work->share() > 1) wanted.erase(work->claim().name);
    }
    EXPECT_THAT(wanted, testing::IsEmpty());
}

}  // namespace
}  // namespace graze::fuzz
