#include "oracle/compare/judge/judge.hpp"

#include <gtest/gtest.h>

namespace graze::oracle {
namespace {

constexpr std::nullopt_t abstains = std::nullopt;

TEST(Judge, Pairs) {
    struct Row {
        std::optional<bool> subject, cgal, boost, expect;
        Verdict verdict;
    };
    const Row rows[] = {
        {true, true, true, true, Verdict::agreed},
        {false, false, abstains, {}, Verdict::agreed},
        {true, abstains, abstains, true, Verdict::agreed},
        {true, false, false, true, Verdict::subject_wrong},
        {false, abstains, true, {}, Verdict::subject_wrong},
        {true, true, false, {}, Verdict::oracles_disagree},
        {abstains, true, false, {}, Verdict::oracles_disagree},
        {true, true, true, false, Verdict::unexpected},
        {abstains, true, true, false, Verdict::unexpected},
        {abstains, true, true, true, Verdict::unchecked},
        {true, abstains, abstains, {}, Verdict::unchecked},
    };
    for (const Row& row : rows) {
        const auto subject = row.subject ? std::optional<Answer>(*row.subject) : std::nullopt;
        EXPECT_EQ(judge(subject, {row.cgal, row.boost}, {.hit = row.expect}), row.verdict)
            << "row " << &row - rows;
    }
}

Answer scene(const PairList& pairs, const IndexList& found = {}) { return SceneAnswer{{pairs}, {found}}; }

TEST(Judge, AnOracleThatAbstainsOnOnePairStillJudgesTheRest) {
    const SceneResult partial{{{{{0, 1}}}, {{}}}, {{{{1, 2}}}, {{}}}};
    const OracleResults oracle_results{partial, partial};
    EXPECT_EQ(judge(scene({{0, 1}}), oracle_results), Verdict::unchecked);
    EXPECT_EQ(judge(scene({{0, 1}, {1, 2}}), oracle_results), Verdict::unchecked);
    EXPECT_EQ(judge(scene({{1, 2}}), oracle_results), Verdict::subject_wrong);
    EXPECT_EQ(judge(scene({{0, 1}, {0, 2}}), oracle_results), Verdict::subject_wrong);
}

TEST(Judge, AnyDifferenceInASceneIsAFault) {
    const Answer truth = scene({{0, 1}, {1, 2}}, {2});
    const OracleResults oracle_results{certain(truth), certain(truth)};
    EXPECT_EQ(judge(truth, oracle_results), Verdict::agreed);
    EXPECT_EQ(judge(scene({{0, 1}, {0, 1}, {1, 2}}, {2}), oracle_results), Verdict::subject_wrong)
        << "a pair twice";
    EXPECT_EQ(judge(scene({{1, 2}, {0, 1}}, {2}), oracle_results), Verdict::subject_wrong) << "unsorted";
    EXPECT_EQ(judge(scene({{0, 1}, {1, 2}}, {}), oracle_results), Verdict::subject_wrong) << "a query";
    EXPECT_EQ(judge(SceneAnswer{}, oracle_results), Verdict::subject_wrong) << "no frames";
    EXPECT_EQ(judge(true, oracle_results), Verdict::subject_wrong) << "the answer to a pair";
    EXPECT_EQ(judge(truth, oracle_results, {.found = std::vector<IndexList>{{1}}}), Verdict::unexpected);
}

}  // namespace
}  // namespace graze::oracle
