// Each check passes a right answer, which was worked out by hand, and fails a spoilt one.
#include <gtest/gtest.h>

#include <cmath>

#include "oracle/compare/comparison/comparison.hpp"

namespace graze::oracle {
namespace {

Polygon block(double left, double low, double right, double high) {
    return {{{{left, low}, {right, low}, {right, high}, {left, high}}}};
}

Subject saying(const Answer& answer, const std::optional<ContactAnswer>& contact = {}) {
    return {[=](const Problem&, const Settings&) { return answer; },
            {},
            [=](const Problem&, const Settings&) { return contact; }};
}

/// The name of the check that fails, or else the verdict.
std::string result_for(const Subject& subject, const Problem& problem, const Expectation& expected = {},
                       double tolerance = 0) {
    const Answers answers =
        compare_with_oracles(subject, problem, {}, {.contact = true, .tolerance = tolerance}).answers;
    const Verdict verdict = verdict_on(answers, expected);
    EXPECT_TRUE(!answers.contact_check.objection || verdict == Verdict::subject_wrong);
    if (answers.contact_check.objection) return answers.contact_check.objection->name;
    if (answers.oracle_results.objection) return *answers.oracle_results.objection;
    return std::array{"oracles disagree", "wrong", "unexpected", "unchecked", "agreed"}.at(
        static_cast<int>(verdict));
}

template <class Claim>
struct Spoiling {
    const char* result;
    void (*spoil)(Claim&);
};

template <class Claim, class Result>
void expect_results(const Claim& right, const Result& result_of_claim,
                    std::initializer_list<Spoiling<Claim>> rows) {
    EXPECT_EQ(result_of_claim(right), "agreed");
    for (const Spoiling<Claim>& row : rows) {
        Claim claim = right;
        row.spoil(claim);
        EXPECT_EQ(result_of_claim(claim), row.result) << "row " << &row - rows.begin();
    }
}

/// A box is sunk by a quarter into a slab.
const PairCase sunk_box{{block(0, -0.25, 1, 1)}, {block(-4, -2, 4, 0)}};
const ContactAnswer box_lifted{.depth = 0.25,
                               .normal = Direction{0, 1},
                               .points = {{Point{0, -0.25}, Point{0, 0}}},
                               .features = {{FeatureId{0, 0, 0}, FeatureId{0, 0, 2}}},
                               .free = Point{0, 0.25 + 1e-15},
                               .other_end = ContactAnswer::End{{Point{1, -0.25}, Point{1, 0}}, 0.25}};

TEST(CheckContact, VerifiesEachMemberOfAHit) {
    using Claim = ContactAnswer;
    expect_results(
        box_lifted, [](const Claim& claim) { return result_for(saying(true, claim), sunk_box); },
        {{"free-hits", [](Claim& claim) { claim.free->y = 0.25; }},
         {"free-too-far", [](Claim& claim) { claim.free->y += 1e-7; }},
         {"out-of-range", [](Claim& claim) { claim.free->x = std::nan(""); }},
         {"out-of-range", [](Claim& claim) { claim.depth = -1; }},
         {"wrong-normal", [](Claim& claim) { claim.normal->y = 2; }},
         {"point-off-shape",
          [](Claim& claim) {
              claim.points = {Point{2, -0.25}, Point{2, 0}};
          }},
         {"points-apart", [](Claim& claim) { claim.points->back().x = 1e-7; }},
         {"wrong-feature", [](Claim& claim) { claim.features->back().edge = 1; }},
         {"wrong-feature", [](Claim& claim) { claim.features->front().member = 1; }},
         {"wrong-other-end", [](Claim& claim) { claim.other_end->depth = 0.2; }},
         {"too-deep",
          [](Claim& claim) {
              claim = {.depth = 3, .normal = Direction{0, -1}};
          }},
         {"too-deep",
          [](Claim& claim) {
              claim = {.free = Point{0, 0.25 + 1e-7}};
          }},
         {"too-shallow", [](Claim& claim) { claim = {.depth = 0.25 - 1e-7, .normal = claim.normal}; }},
         {"wrong-depth", [](Claim& claim) { claim = {.depth = 0.2, .free = claim.free}; }},
         {"agreed", [](Claim& claim) { claim = {.depth = 0.25 + 5e-9, .normal = claim.normal}; }},
         {"agreed", [](Claim& claim) { claim = {.depth = 0.25}; }},
         {"unchecked", [](Claim& claim) { claim = {.normal = claim.normal}; }},
         {"unchecked", [](Claim& claim) { claim = {}; }}});
}

TEST(CheckContact, VerifiesEachMemberOfAMiss) {
    using Claim = ContactAnswer;
    const PairCase apart{{Circle{{6, 8}, 2}}, {Capsule{{0, 0}, {-5, 0}, 3}}};
    expect_results(
        Claim{.distance = 5, .normal = Direction{0.6, 0.8}, .points = {{Point{4.8, 6.4}, Point{1.8, 2.4}}}},
        [&](const Claim& claim) { return result_for(saying(false, claim), apart); },
        {{"wrong-distance", [](Claim& claim) { claim.distance = 5 + 1e-10; }},
         {"points-apart",
          [](Claim& claim) {
              claim.normal = {0.8, 0.6};
          }},
         {"points-apart",
          [](Claim& claim) {
              claim.points->back() = {0, 3};
          }},
         {"point-off-shape", [](Claim& claim) { claim.points->front().x -= 1e-9; }},
         {"point-off-shape", [](Claim& claim) {
              claim.points = {Point{6, 8}, Point{3, 4}};
          }}});
}

TEST(CheckContact, AllowsAPointInsideWhereOnlyTheClosuresOverlap) {
    const PairCase pair{{Polygon{{{{1, 0}}}, /*open=*/true}}, {Circle{{0, 0}, 2}}};
    for (const double x : {1.0, 0.5}) {
        const ContactAnswer claim{.distance = 0, .points = {{Point{x, 0}, Point{x, 0}}}};
        EXPECT_EQ(result_for(saying(false, claim), pair), x == 1 ? "agreed" : "point-off-shape");
    }
}

TEST(CheckContact, AllowsSuchAPointWhereTheBufferOfAnInnerEdgeEnds) {
    const PairCase pair{{buffered(Sector{{4, 4}, 1, {0, 1}, {0, -1}}, 5)},
                        {Polygon{{{{0, 0}}}, /*open=*/true}}};
    const ContactAnswer claim{
        .distance = 0, .points = {{Point{}, Point{}}}, .features = {{FeatureId{}, FeatureId{}}}};
    EXPECT_EQ(result_for(saying(false, claim), pair), "agreed");
}

TEST(CheckContact, HoldsTheNormalOfShapesThatOnlyTouch) {
    const PairCase resting{{block(0, 0, 1, 1)}, sunk_box.b};
    for (const Direction normal : {Direction{0, 1}, {0, -1}, {0.6, 0.8}}) {
        const ContactAnswer claim{
            .depth = 0, .normal = normal, .points = {{Point{0, 0}, Point{0, 0}}}, .free = Point{0, 1e-15}};
        EXPECT_EQ(result_for(saying(true, claim), resting), normal.y == 1 ? "agreed" : "wrong-normal");
    }
}

// No sample would find these holes, of a millionth of the size.
TEST(CheckContact, FindsAnyShorterWayOutThatHasRoom) {
    const auto result_with = [](const Geometry& a, const Geometry& b) {
        return result_for(saying(true, ContactAnswer{.depth = 9, .normal = Direction{0, 1}}),
                          PairCase{{a}, {b}});
    };
    for (const double spare : {1e-5, 1e-10}) {
        const char* const result = spare > 1e-9 ? "too-deep" : "agreed";
        Polygon holed = block(-20, -20, 20, 8);
        holed.rings.push_back(block(2, -4, 4 + spare, -2 + spare).rings[0]);
        EXPECT_EQ(result_with(block(-1, -1, 1, 1), holed), result);
        EXPECT_EQ(result_with(Circle{{0, 0}, 1}, holed), result);

        const Collection ring_in_frame{{{Polygon{{holed.rings[0], block(1.5, -4.5, 4.5, -1.5).rings[0]}}},
                                        {buffered(Arc{{3, -3}, 1.5 + spare}, 0.5)}}};
        EXPECT_EQ(result_with(buffered(Point{0, 0}, 1), ring_in_frame), result);
    }
}

TEST(CheckContact, JudgesAtAnyScale) {
    for (const double unit : {0x1p-1060, 0x1p-500, 0x1p320}) {
        const PairCase discs{{Circle{{0, 0}, 2 * unit}, {{unit, 0}}}, {Circle{{0, 0}, unit}}};
        for (const double way : {1, -1}) {
            const double free = way * std::nextafter(3 * unit, 4 * unit);
            const ContactAnswer claim{
                .depth = (3 - way) * unit, .normal = Direction{way, 0}, .free = Point{free, 0}};
            EXPECT_EQ(result_for(saying(true, claim), discs), way > 0 ? "agreed" : "too-deep") << unit;
        }
    }
    // The doubles near 2⁴⁰ are 2⁻¹² apart.
    const Pose far{{0, 0x1p40}};
    const ContactAnswer coarse{
        .depth = 0.25, .normal = Direction{0, 1}, .free = Point{0, 0x1p40 + 0.25 + 0x1p-12}};
    EXPECT_EQ(
        result_for(saying(true, coarse), PairCase{{sunk_box.a.geometry, far}, {sunk_box.b.geometry, far}}),
        "agreed");
}

TEST(CheckContact, ComparesWhatTheCaseExpects) {
    const Subject subject = saying(true, box_lifted);
    EXPECT_EQ(result_for(subject, sunk_box, {.depth = 0.25 + 1e-9, .normal = Direction{0, 1}}), "agreed");
    EXPECT_EQ(result_for(subject, sunk_box, {.depth = 0.25 + 1e-7}), "unexpected");
    EXPECT_EQ(result_for(subject, sunk_box, {.normal = Direction{1e-4, 1}}), "unexpected");
    EXPECT_TRUE(covering({.depth = 1}, {}).contact);
    EXPECT_FALSE(covering({.hit = true}, {}).contact);
}

TEST(CheckContact, ForgivesUpToTheTolerance) {
    for (const double depth : {0.24, 0.26}) {
        const Subject rough =
            saying(true, ContactAnswer{.depth = depth, .normal = Direction{0, 1}, .free = Point{0, depth}});
        EXPECT_EQ(result_for(rough, sunk_box, {}, 0.02), "agreed");
        EXPECT_EQ(result_for(rough, sunk_box, {}, 0.002), depth < 0.25 ? "free-hits" : "too-deep");
    }
    const Placed spine{Segment{{0, 0}, {4, 0}}};
    for (const PairCase& pair : {PairCase{{buffered(spine.geometry, 1)}, {Point{2, 0.99}}},
                                 {spine, {Point{2, 0.99}}, Clearance{1}},
                                 {{buffered(spine.geometry, 1)}, {Point{2, 1.01}}},
                                 {spine, {Point{2, 1.01}}, Clearance{1}}}) {
        const Subject wrong = saying(std::get<Point>(pair.b.geometry).y > 1);
        for (const double tolerance : {0.02, 0.005}) {
            EXPECT_EQ(verdict_on(compare_with_oracles(wrong, pair, {}, {.tolerance = tolerance}).answers),
                      tolerance > 0.01 ? Verdict::agreed : Verdict::subject_wrong);
        }
    }
}

TEST(CheckContact, VerifiesWhereASlideStops) {
    const SweepCase sweep{{Point{0, 0}}, {Segment{{4, -1}, {4, 1}}}, Slide{{8, 0}}};
    const std::pair<double, const char*> rows[] = {
        {4 - 1e-15, "agreed"}, {4, "free-hits"}, {4 + 1e-15, "free-unreached"}, {4 - 1e-6, "free-too-far"}};
    for (const auto& [x, result] : rows)
        EXPECT_EQ(result_for(saying(SweepAnswer{true, 0.5}, ContactAnswer{.free = Point{x, 0}}), sweep),
                  result);
}

TEST(CheckContact, VerifiesAContactAtTheStart) {
    Polygon open_box = block(0, 0, 1, 1);
    open_box.open = true;
    for (const Placed& a : {sunk_box.a, Placed{open_box}}) {
        const SweepCase sweep{a, sunk_box.b, Slide{{3, -1}}};
        const auto result_with = [&](Point point, Direction normal, const Expectation& expected = {}) {
            return result_for(saying(SweepAnswer{true, 0.0, point, normal},
                                     a == sunk_box.a ? box_lifted : ContactAnswer{.free = Point{0, 0}}),
                              sweep, expected);
        };
        EXPECT_EQ(result_with({0, 0}, {0, 1}), "agreed");
        EXPECT_EQ(result_with({0, 0}, {0, 1}, {.normal = Direction{1, 0}}), "unexpected");
        EXPECT_EQ(result_with({3, 0}, {0, 1}), "point-off-shape");
        EXPECT_EQ(result_with({0, 0}, {-0.6, 0.8}), "wrong-normal");
    }
}

/// Two tiles of floor that meet at (0, 0), and a thin wall at x = 6.
SceneCase yard(const Query& query) {
    return {{{{block(-8, -1, 0, 0)}}, {{block(0, -1, 12, 0)}}, {{Segment{{6, -0.5}, {6, 9}}}}}, {}, {query}};
}

SceneAnswer in_yard(SceneAnswer answer) {
    answer.pairs = {{{0, 1}, {1, 2}}};
    answer.found = {{}};
    return answer;
}

TEST(CheckContact, HoldsACastOnASeamToTheFloor) {
    const Query ray{{{Point{-6, 1}}}, Slide{{12, -2}}};
    const auto result_with = [&](Direction normal) {
        return result_for(saying(in_yard({.casts = {{0, {true, 0.5, Point{0, 0}, normal}, 0}}})), yard(ray));
    };
    EXPECT_EQ(result_with({0, 1}), "agreed");
    EXPECT_EQ(result_with({-6 / std::sqrt(37), 1 / std::sqrt(37)}),
              "in query 0, the normal is not that of the flat boundary");
    const SweepCase on_a_step{
        ray.shape, {Collection{{{block(-8, -1, 0, -1e-15)}, {block(0, -1, 12, 1e-15)}}}}, *ray.motion};
    EXPECT_EQ(result_for(saying(SweepAnswer{true, 0.5, Point{0, 0}, Direction{-1, 0}}), on_a_step), "agreed");
}

TEST(CheckContact, VerifiesAnEscapeAgainstTheUnion) {
    using Claim = EscapeAnswer;
    Query query{{{block(-1, -0.25, 0.125, 1)}}, {}, true};
    const Claim right{0, true, 0.25, Direction{0, 1}, Point{0, 0.25 + 1e-15}};
    const auto result_of_claim = [&](const Claim& claim) {
        return result_for(saying(in_yard({.escapes = {claim}})), yard(query));
    };
    expect_results(right, result_of_claim,
                   {{"no-escape", [](Claim& claim) { claim = {}; }},
                    {"free-hits",
                     [](Claim& claim) {
                         claim = {0, true, 0.125, Direction{-1, 0}, Point{-0.125 - 1e-15, 0}};
                     }},
                    {"too-deep",
                     [](Claim& claim) {
                         claim = {0, true, 2, Direction{0, -1}, Point{0, -2 - 1e-15}};
                     }},
                    {"missing-member", [](Claim& claim) { claim.query = 1; }}});
    EXPECT_EQ(result_for(saying(in_yard({.escapes = {right}})), yard(query), {.escapes = {{0, true, 0.3}}}),
              "unexpected");
    query.filter.mask = 2;
    EXPECT_EQ(result_of_claim(right), "false-escape");
    EXPECT_EQ(result_of_claim({}), "agreed");
}

// A unit box lands at time 0.1, slides over the seam, and ends against the wall.
TEST(CheckContact, VerifiesAWalk) {
    using Claim = WalkAnswer;
    const Query query{{{block(0, 0, 1, 1), {{-3, 0.125}}}}, {}, false, Point{12.5, -1.25}};
    const Claim right{0,
                      Point{5 - 1e-15, 1e-15},
                      {{{0, Point{-1, 0}, Direction{0, 1}}, {2, Point{6, 0.5}, Direction{-1, 0}}}}};
    expect_results(
        right,
        [&](const Claim& claim) { return result_for(saying(in_yard({.walks = {claim}})), yard(query)); },
        {{"walk-hits", [](Claim& claim) { claim.at->y = 0; }},
         {"walk-too-far", [](Claim& claim) { claim.at->y = 20; }},
         {"walk-tunnels",
          [](Claim& claim) {
              claim = {0, Point{9.5, 1e-15}, {{claim.contacts->front()}}};
          }},
         {"walk-stops",
          [](Claim& claim) {
              claim = {0, Point{-1, 1e-15}, {{claim.contacts->front()}}};
          }},
         {"walk-stops",
          [](Claim& claim) {
              claim.at = {4.99, 0.01};
          }},
         {"wrong-normal",
          [](Claim& claim) {
              claim.contacts->back() = {1, Point{0, 0}, Direction{-1, 0}};
          }},
         {"walk-stops", [](Claim& claim) { claim.at->x = 4.99; }},
         {"wrong-walk-contact", [](Claim& claim) { claim.contacts->back().index = 1; }},
         {"wrong-walk-contact", [](Claim& claim) { claim.contacts->back().index = 3; }},
         {"unchecked", [](Claim& claim) { claim.contacts.reset(); }}});
    const Subject subject = saying(in_yard({.walks = {right}}));
    EXPECT_EQ(result_for(subject, yard(query), {.walks = {{0, Point{5, 0}}}}), "agreed");
    EXPECT_EQ(result_for(subject, yard(query), {.walks = {{0, Point{5, 1e-6}}}}), "unexpected");
}

TEST(CheckContact, PassesTheLibrarysWalksOutOfAHitAndRoundABowl) {
    const Query sunk{{{block(0, 0, 1, 1), {{5.25, -0.5}}}}, {}, false, Point{-3, -1}};
    EXPECT_EQ(result_for(Subject::library(), yard(sunk)), "agreed");
    const SceneCase bowl{
        {{{Arc{{0, 0}, 5}}}}, {}, {{{{Circle{{0, 0}, 1}, {{0, 1}}}}, {}, false, Point{7, 0}}}};
    EXPECT_EQ(result_for(Subject::library(), bowl), "agreed");
}

TEST(CheckContact, PassesTheLibrarysWalkFromARingAndOverHalfRoundIt) {
    const SceneCase ring{{{{Arc{{1, 0}, 1}}}}, {}, {{{{Point{}}}, {}, false, Point{0, 4}}}};
    EXPECT_EQ(result_for(Subject::library(), ring), "agreed");
}

TEST(CheckContact, AbstainsOnAWalkOverHalfRoundARingThatListsOnlyItsFirstContact) {
    const SceneCase ring{{{{Arc{{1, 0}, 1}}}}, {}, {{{{Point{1e-13, 0}}}, {}, false, Point{0, 4}}}};
    EXPECT_EQ(result_for(Subject::library(), ring), "agreed");
    const Point end{1 - (1 - 1e-12) * std::cos(4), (1 - 1e-12) * std::sin(4)};
    SceneAnswer answer{.walks = {{0, end, {{{0, Point{0, 0}, Direction{1, 0}}}}}}};
    answer.pairs = {{}};
    answer.found = {{}};
    EXPECT_EQ(result_for(saying(answer), ring), "unchecked");
}

// The rod is flat against the slab at one end, but the pin at its other end rules that normal out.
TEST(CheckContact, AllowsANormalThatAnotherTouchTurns) {
    const PairCase pair{{Segment{{0, 0}, {2, 1}}}, {Collection{{sunk_box.b, {Segment{{2, 1}, {-1, 3}}}}}}};
    const ContactAnswer claim{.depth = 0,
                              .normal = Direction{0.96, 0.28},
                              .points = {{Point{0, 0}, Point{0, 0}}},
                              .free = Point{0.96e-12, 0.28e-12}};
    EXPECT_EQ(result_for(saying(true, claim), pair), "agreed");
}

TEST(CheckContact, HoldsAWalkToAStraightWayThatIsFree) {
    const Query query{{{Point{0, 0}, {{-3, 2}}}}, {}, false, Point{4, 0}};
    for (const double x : {1.0, 1 - 1e-6})
        EXPECT_EQ(result_for(saying(in_yard({.walks = {{0, Point{x, 2}}}})), yard(query)),
                  x == 1 ? "agreed" : "walk-stops");
}

}  // namespace
}  // namespace graze::oracle
