#include "fuzz/targets/coverage_feedback.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <fstream>

#include <nlohmann/json.hpp>

#include "core/tools/answer/answer.hpp"

namespace graze::fuzz {
namespace {

class Sampling : public testing::Test {
protected:
    static constexpr int inputs = 200;

    /// The counts after as many inputs, of which the first `novel` each reach an edge of their own.
    nlohmann::json counts_after(const char* subject, std::optional<Checks> checks, bool is_mutated,
                                int novel) {
        const auto out = std::filesystem::temp_directory_path() / ("graze-guide-" + std::to_string(getpid()));
        kept = 0;
        {
            Session session("pair", subject, out);
            std::array<std::uint8_t, inputs> counters{};
            CoverageFeedback feedback(session, checks, counters);
            for (int i = 0; i < inputs; ++i) {
                counters = {};
                counters.at(i < novel ? i : 0) = 1 + i;
                kept += feedback.offer(std::array{static_cast<std::uint8_t>(i)}, is_mutated) ? 1 : 0;
            }
        }
        auto counts =
            nlohmann::json::parse(std::ifstream(std::filesystem::directory_iterator(out / "stats")->path()));
        std::filesystem::remove_all(out);
        return counts;
    }

    int kept = 0;
};

TEST_F(Sampling, SparesMostInputsAndKeepsNoneForANewCount) {
    const nlohmann::json counts = counts_after("graze", std::nullopt, true, 1);
    EXPECT_EQ(kept, 1);
    EXPECT_GT(counts["cgal_only"], inputs * 9 / 10);
    EXPECT_EQ(counts["unchecked"], 0);
    EXPECT_EQ(counts["abstained"]["boost"], 0);
    EXPECT_EQ(counts_after("graze", std::nullopt, true, 1)["cgal_only"], counts["cgal_only"]);

    int pairs = 0;
    for (const auto& kind : counts["kinds"])
        pairs += kind["hit"].get<int>() + kind["miss"].get<int>() + kind["touch"].get<int>();
    EXPECT_EQ(pairs, inputs);
}

TEST(Session, ASampleOfTheInputsGetsEveryCheck) {
    Session session("pair", "graze", "");
    int complete = 0;
    for (int i = 0; i < 1500; ++i) {
        const std::array bytes{static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(i / 256)};
        complete += session.judge(bytes, Checks::sampled) ? 1 : 0;
    }
    EXPECT_GE(complete, 3);
    EXPECT_LE(complete, 30);
}

TEST_F(Sampling, ANewEdgeGetsEveryCheckAndCountsOnce) {
    const nlohmann::json counts = counts_after("graze", Checks::sampled, true, inputs);
    EXPECT_EQ(kept, inputs);
    EXPECT_EQ(counts["cgal_only"], 0);
    EXPECT_EQ(counts["cases"], inputs);
}

TEST_F(Sampling, SparesNothingInAReplayOrOnRequestOrOfAnotherSubject) {
    EXPECT_EQ(counts_after("graze", std::nullopt, false, 1)["cgal_only"], 0);
    EXPECT_EQ(counts_after("graze", Checks::all, true, 1)["cgal_only"], 0);
    EXPECT_EQ(counts_after("float32", Checks::sampled, true, 1)["cgal_only"], 0);
    EXPECT_EQ(kept, inputs);
}

TEST(CgalMaySuffice, BothOraclesSeeAWrongAnswerThatIsGivenOnlyOnce) {
    const Trial trial{PairCase{{Point{1, 2}}, {Point{1, 2}}}};
    int asked = 0;
    const oracle::Subject subject(
        [&](const Problem&, const Settings&) { return std::optional<Answer>(++asked > 1); });

    const Outcome wrong = run_trial(trial, subject, false, /*cgal_may_suffice=*/true);
    EXPECT_EQ(wrong.fault.value().kind, "false-miss");
    EXPECT_FALSE(wrong.oracle_results.skips_boost);
    EXPECT_EQ(wrong.oracle_results.boost, oracle::OracleResult(oracle::PairResult(true)));

    EXPECT_TRUE(run_trial(trial, subject, false, /*cgal_may_suffice=*/true).oracle_results.skips_boost);
    EXPECT_EQ(asked, 2);
}

TEST(CgalMaySuffice, BothOraclesSeeAWrongDistance) {
    const Trial trial{.problem = PairCase{{Point{0, 0}}, {Point{3, 4}}}, .distance = true};
    const oracle::Subject subject(
        [](const Problem& problem, const Settings&) { return std::optional(answer(problem)); },
        [](const PairCase&, const Settings&) { return std::optional<Distance>(6.0); });
    const Outcome outcome = run_trial(trial, subject, false, /*cgal_may_suffice=*/true);
    EXPECT_EQ(outcome.fault.value().kind, "wrong-distance");
    EXPECT_EQ(outcome.oracle_results.boost, oracle::OracleResult(oracle::PairResult(false)));
}

TEST(SampleCount, ScalesTheSampleToAllCases) {
    SampleCount estimate;
    for (const bool has_property : {true, false, false, false}) estimate.add(has_property);
    EXPECT_EQ(estimate.count(), 1U);
    for (int i = 0; i < 96; ++i) estimate.add(std::nullopt);
    EXPECT_EQ(estimate.count(), 25U);
}

}  // namespace
}  // namespace graze::fuzz
