#include <gmock/gmock.h>

#include <cmath>

#include "oracle/compare/judge/judge.hpp"

namespace graze::oracle {
namespace {

/// A disc of radius 1 meets a wall at (5, 0), at time 0.5.
SweepCase ball_and_wall() { return {{Circle{{0, 0}, 1}}, {Segment{{5, -9}, {5, 9}}}, Slide{{8, 0}}}; }

Verdict verdict_on(const Problem& problem, const Answer& claim, const Expectation& expected = {}) {
    return judge(claim, ask_oracles(problem, claim), expected);
}

TEST(JudgeSweeps, HoldsATimeToTheTolerance) {
    const std::pair<SweepAnswer, Verdict> rows[] = {
        {{true, 0.5}, Verdict::agreed},
        {{true}, Verdict::agreed},
        {{true, 0.5 + 0.9e-9}, Verdict::agreed},
        {{true, 0.5 - 0.9e-9}, Verdict::agreed},
        {{true, 0.5 + 1e-9}, Verdict::unchecked},
        {{true, 0.5 + 1.1e-9}, Verdict::subject_wrong},
        {{true, 0.5 - 1.1e-9}, Verdict::subject_wrong},
        {{true, std::nan("")}, Verdict::subject_wrong},
        {{false}, Verdict::subject_wrong},
    };
    for (const auto& [claim, verdict] : rows)
        EXPECT_EQ(verdict_on(ball_and_wall(), claim), verdict) << claim.time.value_or(-1);
}

TEST(JudgeSweeps, HoldsWhatTheCaseExpects) {
    const SweepAnswer right{true, 0.5};
    EXPECT_EQ(verdict_on(ball_and_wall(), right, {.hit = true, .time = 0.5 + 5e-10}), Verdict::agreed);
    EXPECT_EQ(verdict_on(ball_and_wall(), right, {.time = 0.5 + 1.5e-9}), Verdict::unexpected);
    EXPECT_EQ(verdict_on(ball_and_wall(), right, {.hit = false}), Verdict::unexpected);
}

TEST(JudgeSweeps, ObjectsToAnImplausibleContact) {
    const auto objection = [](const Problem& problem, Point point, Direction normal) {
        return ask_oracles(problem, SweepAnswer{true, 0.5, point, normal}).objection.value_or("");
    };
    using testing::HasSubstr;
    EXPECT_EQ(objection(ball_and_wall(), {5, 0}, {-1, 0}), "");
    EXPECT_THAT(objection(ball_and_wall(), {5, 0.01}, {-1, 0}), HasSubstr("moving shape"));
    EXPECT_THAT(objection(ball_and_wall(), {3, 0}, {-1, 0}), HasSubstr("still shape"));
    EXPECT_THAT(objection(ball_and_wall(), {5, 0}, {-2, 0}), HasSubstr("unit"));
    EXPECT_THAT(objection(ball_and_wall(), {5, 0}, {1, 0}), HasSubstr("the way of the motion"));
    EXPECT_THAT(objection(ball_and_wall(), {5, 0}, {-0.8, 0.6}), HasSubstr("square"));

    const SweepCase flipper{{Segment{{0, 0}, {5, 0}}}, {Point{0, 3}}, Swing{{0, 0}, {0, 1}}};
    EXPECT_EQ(objection(flipper, {0, 3}, {1, 0}), "");
    EXPECT_THAT(objection(flipper, {0, 3}, {0, -1}), HasSubstr("square"));
    EXPECT_EQ(verdict_on(flipper, SweepAnswer{true, 0.5, Point{0, 3}, Direction{-1, 0}}),
              Verdict::subject_wrong);
}

TEST(JudgeSweeps, HoldsACastToItsIndexAndTime) {
    const auto [ball, wall, motion] = ball_and_wall();
    const SceneCase scene{.shapes = {{{Point{7, 0}}}, {wall}}, .queries = {{{ball}, motion}}};
    const auto claiming = [](const CastAnswer& cast) {
        return SceneAnswer{{PairList{}}, {IndexList{}}, {cast}};
    };
    const SceneAnswer right = claiming({0, {true, 0.5}, 1});
    EXPECT_EQ(verdict_on(scene, right), Verdict::agreed);
    for (const CastAnswer& wrong :
         {CastAnswer{0}, CastAnswer{0, {true, 0.75}, 0}, CastAnswer{0, {true, 0.4}, 1},
          CastAnswer{0, {true, 0.5, Point{3, 0}}, 1}}) {
        EXPECT_EQ(verdict_on(scene, claiming(wrong)), Verdict::subject_wrong);
        if (!wrong.sweep.point) {
            EXPECT_EQ(verdict_on(scene, right, expecting(claiming(wrong))), Verdict::unexpected);
        }
    }
    EXPECT_EQ(verdict_on(scene, right, expecting(claiming({0, {true, 0.5}}))), Verdict::agreed) << "no index";
    EXPECT_EQ(verdict_on(scene, SceneAnswer{right.pairs, right.found}), Verdict::subject_wrong) << "no cast";
}

}  // namespace
}  // namespace graze::oracle
