#include <gtest/gtest.h>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/tools/answer/answer.hpp"
#include "fuzz/generate/terrains.hpp"
#include "fuzz/replay/serialization.hpp"
#include "fuzz/shrink/shrink.hpp"

namespace graze::fuzz {
namespace {

Trial trial_of(const char* text) { return {io::parse_case(text).problem}; }

/// The library, with its answer spoilt.
oracle::Subject spoilt(void (*spoil)(TerrainAnswer&)) {
    return [spoil](const Problem& problem, const Settings& settings) -> std::optional<Answer> {
        Answer said = answer(problem, settings);
        spoil(std::get<TerrainAnswer>(said));
        return said;
    };
}

TEST(TerrainTrial, BothOraclesJudgeEachPixelAndQuery) {
    const Trial trial = trial_of(R"json({"terrain": {"rows": ["....", "...#"]}, "steps": [
        {"fill": "LINESTRING (0.5 0.5, 1.5 0.5)"}, {"stamp": {"rows": ["#.#"]}, "at": [-1, 0], "mode": "carve"},
        {"query": "POINT (3 1)"}, {"query": "POINT (2 1)"}, {"query": "POINT (2 1)", "motion": {"by": [-1, 0]}}]})json");
    const Outcome outcome = run_trial(trial, oracle::Subject::library());
    const Mask end =
        std::get<TerrainCase>(trial_of(R"({"terrain": {"rows": ["#...", "...#"]}})").problem).terrain;
    const Answer truth = TerrainAnswer{{true, false, true}, 2, end};
    EXPECT_EQ(oracle::whole_answer(outcome.oracle_results.cgal), truth);
    EXPECT_EQ(oracle::whole_answer(outcome.oracle_results.boost), truth);
    EXPECT_FALSE(outcome.fault);
    EXPECT_EQ(unpacked(packed(outcome)).subject, truth);

    const auto fault_of = [&](void (*spoil)(TerrainAnswer&)) {
        return run_trial(trial, spoilt(spoil)).fault.value_or(Fault{}).signature;
    };
    EXPECT_EQ(fault_of([](TerrainAnswer& said) { said.hits[1] = true; }), "terrain/false-hit/point");
    EXPECT_EQ(fault_of([](TerrainAnswer& said) { said.hits[2] = false; }), "terrain/false-miss/slide/point");
    EXPECT_EQ(fault_of([](TerrainAnswer& said) { said.solid = 3; }), "terrain/wrong-count");
    EXPECT_EQ(fault_of([](TerrainAnswer& said) { said.end->set({0, 0}, false); }), "terrain/false-empty");
}

TEST(TerrainTrial, GeneratedCasesAreJudgedRightAndHaveHitsAndMisses) {
    int counts[2] = {};
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Choices choices(seed);
        const Trial trial{generate::any_terrain(choices)};
        const Outcome outcome = run_trial(trial, oracle::Subject::library());
        ASSERT_EQ(outcome.fault.value_or(Fault{}).description, "")
            << io::to_json(Case{.problem = trial.problem});
        EXPECT_EQ(oracle::verdict_on(outcome), oracle::Verdict::agreed);
        for (const bool hit : std::get<TerrainAnswer>(*outcome.subject).hits) ++counts[hit ? 1 : 0];
    }
    EXPECT_GT(std::min(counts[0], counts[1]), 10);
}

TEST(TerrainTrial, AFaultShrinksToOnePixelAndOneStep) {
    const Trial large = trial_of(R"json({"terrain": {"rows": ["#..##", "##.##", "#####"]}, "steps": [
        {"carve": "POINT (4.5 0.5)"}, {"query": "POINT (1.00000000001 0.25)"}, {"query": "POINT (4 2)"}]})json");
    const oracle::Subject subject = oracle::subject_named("float32");
    const Trial small =
        shrink(large, [&](const Trial& trial) { return run_trial(trial, subject).fault.has_value(); });
    const auto& terrain = std::get<TerrainCase>(small.problem);
    EXPECT_EQ(terrain.steps.size(), 1U);
    EXPECT_EQ(terrain.terrain.width() * terrain.terrain.height(), 1);
}

}  // namespace
}  // namespace graze::fuzz
