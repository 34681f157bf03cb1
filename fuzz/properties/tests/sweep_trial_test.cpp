#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/tools/answer/answer.hpp"
#include "fuzz/generate/sweeps.hpp"
#include "fuzz/input/kind.hpp"
#include "fuzz/properties/metamorphic_relations.hpp"
#include "fuzz/properties/motion_relations.hpp"
#include "fuzz/properties/run_trial.hpp"
#include "fuzz/shrink/shrink.hpp"

namespace graze::fuzz {
namespace {

/// The tip of a flipper meets a post half way through its turn.
Trial flipper() {
    return {
        SweepCase{{Segment{{0, 0}, {5, 0}}}, {Polygon{{{{0, 5}, {0, 7}, {-1, 7}}}}}, Swing{{0, 0}, {0, 1}}}};
}

/// A ray meets shape 1 at time 0.25, and would meet shape 0 at 0.5.
Trial ray() {
    return {io::parse_case(R"j({"shapes": ["POINT (4 0)", "LINESTRING (2 -1, 2 1)"],
                                "queries": [{"shape": "POINT (0 0)", "motion": {"by": [8, 0]}}]})j")
                .problem};
}

using Spoil = void (*)(const Problem&, const Settings&, Answer&);

std::string signature_of(const Trial& trial, Spoil spoil) {
    const oracle::Subject subject = [=](const Problem& problem, const Settings& settings) {
        Answer said = answer(problem);
        spoil(problem, settings, said);
        return said;
    };
    return run_trial(trial, subject).fault.value_or(Fault{}).signature;
}

SweepAnswer& contact_in(Answer& said) {
    auto* scene = std::get_if<SceneAnswer>(&said);
    return scene != nullptr ? scene->casts.back().sweep : std::get<SweepAnswer>(said);
}

void forget(const Problem& /*problem*/, const Settings& /*settings*/, Answer& said) { contact_in(said) = {}; }
void delay(const Problem& /*problem*/, const Settings& /*settings*/, Answer& said) {
    contact_in(said).time = contact_in(said).time.value_or(0) + 3e-9;
}
void displace(const Problem& /*problem*/, const Settings& /*settings*/, Answer& said) {
    contact_in(said).point = Point{1, 1};
}

TEST(SweepTrial, NamesEachMistake) {
    EXPECT_EQ(signature_of(flipper(), [](const Problem&, const Settings&, Answer&) {}), "");
    EXPECT_EQ(signature_of(flipper(), forget), "sweep/false-miss/swing/polygon-segment");
    EXPECT_EQ(signature_of(flipper(), delay), "sweep/wrong-time/swing/polygon-segment");
    EXPECT_EQ(signature_of(flipper(), displace), "sweep/wrong-contact/swing/polygon-segment");
    EXPECT_EQ(signature_of(ray(), forget), "sweep/missed-cast/slide/point-segment");
    EXPECT_EQ(signature_of(ray(), delay), "sweep/wrong-time/slide/point-segment");
    EXPECT_EQ(signature_of(ray(), displace), "sweep/wrong-contact/slide/point-segment");
    EXPECT_EQ(signature_of(ray(),
                           [](const Problem&, const Settings&, Answer& said) {
                               std::get<SceneAnswer>(said).casts[0] = {0, {true, 0.5}, 0};
                           }),
              "sweep/wrong-first/slide/point-segment");
}

TEST(SweepRelations, EachCatchesASubjectThatIsRightOnTheCaseItself) {
    const std::pair<std::string, Spoil> rows[] = {
        {"law-reversal",
         [](const Problem& problem, const Settings& settings, Answer& said) {
             const auto* sweep = std::get_if<SweepCase>(&problem);
             if (sweep != nullptr && std::get<Swing>(sweep->motion).is_clockwise())
                 delay(problem, settings, said);
         }},
        {"law-split",
         [](const Problem&, const Settings&, Answer& said) {
             if (auto* scene = std::get_if<SceneAnswer>(&said)) scene->casts = {{0}, {1}};
         }},
        {"law-fast-stage",
         [](const Problem&, const Settings& settings, Answer& said) {
             if (!settings.tuning.fast_stage)
                 contact_in(said).time = std::nextafter(contact_in(said).time.value_or(0), 1);
         }},
        {"law-vector-target",
         [](const Problem&, const Settings& settings, Answer& said) {
             if (settings.vector_target == "PLAIN") contact_in(said).normal = Direction{1, 1e-17};
         }},
    };
    for (const auto& [relation, spoil] : rows)
        EXPECT_EQ(signature_of(flipper(), spoil), "sweep/" + relation + "/swing/polygon-segment");
}

TEST(SweepRelations, ThePartsOfASwingAddUpToItsAngle) {
    const auto angle_of = [](const Swing& swing) {
        return std::atan2(std::abs(swing.turn.q), swing.turn.p) * (swing.is_clockwise() ? -1 : 1);
    };
    for (const Swing& swing : {Swing{{}, {7, 1}}, Swing{{}, {1, -1}}, Swing{{}, {0, 3}},
                               Swing{{}, {-0.3, 0.7}}, Swing::degrees({}, 360), Swing::degrees({}, -360)}) {
        double sum = 0;
        for (const Query& part : split_in_two({.motion = swing}).value_or(SceneCase{}).queries) {
            const double angle = angle_of(std::get<Swing>(part.motion.value_or(Swing{})));
            EXPECT_GT(angle * angle_of(swing), 0);
            sum += angle;
        }
        EXPECT_NEAR(sum, angle_of(swing), 1e-15);
    }
    EXPECT_FALSE(split_in_two({.motion = Swing{{}, {1, 0.1}}})) << "its parts would round";
    EXPECT_FALSE(split_in_two({.motion = Slide{{5e-324, -1}}})) << "so would those of this slide";
}

TEST(Sweeps, OfEveryKindAreJudgedAndOftenFirstHitOnTheWay) {
    constexpr int cases = 440;
    std::map<std::string, int> judged;
    int on_the_way = 0;
    int misses = 0;
    for (int seed = 0; seed < cases; ++seed) {
        Choices choices(seed);
        choices.add_buffers(seed >= 400);
        const SweepCase sweep = generate::any_sweep(choices);
        const Answer said = answer(sweep);
        ASSERT_EQ(oracle::judge(said, oracle::ask_oracles(sweep, said)), oracle::Verdict::agreed)
            << io::to_json(Case{{"sweep"}, sweep});
        ++judged[pair_kind({sweep.a, sweep.b})];
        on_the_way += std::get<SweepAnswer>(said).time > 0.0 ? 1 : 0;
        misses += std::get<SweepAnswer>(said).hit ? 0 : 1;
    }
    EXPECT_EQ(judged.size(), pair_kinds().size());
    EXPECT_GT(on_the_way, cases / 3);
    EXPECT_GT(misses, cases / 8);
}

TEST(Sweeps, ShrinkWithTheirMotion) {
    const Trial large{SweepCase{
        {Polygon{{{{0.1, 0.2}, {1.3, 0.1}, {1.7, 1.9}, {0.3, 1.1}}}}, Pose::degrees({31.7, 40.1}, 17)},
        {Segment{{20.5, 50.25}, {39.5, 52.75}}},
        Swing::degrees({25.125, 45.5}, 211)}};
    const auto tunnels = [](const Trial& trial) {
        const std::optional<double> time = std::get<SweepAnswer>(answer(trial.problem)).time;
        return time > 0.0 && time < 1.0;
    };
    ASSERT_TRUE(tunnels(large));
    const Trial small = shrink(large, tunnels);
    EXPECT_TRUE(tunnels(small));
    EXPECT_THAT(io::to_json(Case{{"small"}, small.problem}),
                testing::Not(testing::ContainsRegex("pose|Polygon|[0-9]{3}")));
}

TEST(SweepRelations, ARefusedDepthExcusesOnlyThePointAndNormalOfThatStart) {
    const auto same =
        std::ranges::find(metamorphic_relations(), "law-thresholds", &MetamorphicRelation::name)->holds;
    const auto cast = [](const SweepAnswer& sweep, Index body) {
        return SceneAnswer{.casts = {{0, sweep, body}}};
    };
    const SweepAnswer refused{true, 0};
    const SweepAnswer upward{true, 0, Point{}, Direction{0, 1}};
    EXPECT_TRUE(same(refused, upward));
    EXPECT_TRUE(same(cast(upward, 1), cast(refused, 1)));
    EXPECT_FALSE(same(cast(upward, 1), cast(refused, 2)));
    EXPECT_FALSE(same(refused, SweepAnswer{}));
    EXPECT_FALSE(same(upward, SweepAnswer{true, 0, Point{}, Direction{1, 0}}));
}

}  // namespace
}  // namespace graze::fuzz
