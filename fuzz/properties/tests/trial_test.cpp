#include "fuzz/properties/run_trial.hpp"

#include <gmock/gmock.h>

#include "core/formats/read/case_reader.hpp"
#include "core/tools/answer/answer.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/properties/reading.hpp"
#include "fuzz/properties/world_invariants.hpp"

namespace graze::fuzz {
namespace {

Trial trial_of(std::string_view json) { return {io::parse_case(json).problem}; }

Trial tangent() {
    return trial_of(
        R"j({"a": "LINESTRING (7 1, -1 7)", "b": {"type": "Arc", "center": [0, 0], "radius": 5}})j");
}

Trial apart() { return trial_of(R"j({"a": "POINT (9 9)", "b": "POLYGON ((0 0, 4 0, 0 4))"})j"); }

/// Shapes 0 and 1 touch, until 1 moves onto 2. The query finds 0.
Trial scene() {
    return trial_of(R"j({"shapes": ["LINESTRING (0 0, 1 0)", "POINT (1 0)", "POINT (5 0)"],
                         "frames": [{"move": [[1, {"at": [4, 0]}]]}], "queries": [{"shape": "POINT (0 0)"}]})j");
}

std::string signature_of(const Trial& trial, const oracle::Subject& subject) {
    return run_trial(trial, subject).fault.value_or(Fault{}).signature;
}

using Condition = bool (*)(const PairCase&, const Settings&);

oracle::Subject wrong_when(Condition condition) {
    return [=](const Problem& problem, const Settings& settings) {
        return std::get<bool>(answer(problem)) != condition(std::get<PairCase>(problem), settings);
    };
}

oracle::Subject spoiling(void (*spoil)(SceneAnswer&)) {
    return [=](const Problem& problem, const Settings&) {
        auto scene = std::get<SceneAnswer>(answer(problem));
        spoil(scene);
        return scene;
    };
}

TEST(Trial, RightAnswersAndAbstentionsAreNoFault) {
    for (const Trial& trial : {tangent(), apart(), scene()}) {
        EXPECT_EQ(signature_of(trial, oracle::subject_named("graze")), "");
        EXPECT_EQ(signature_of(trial, [](const Problem&, const Settings&) { return std::nullopt; }), "");
    }
}

TEST(WorldInvariants, AreHeldAgainstThePairsOfEveryFrame) {
    const auto played = std::get<SceneCase>(scene().problem);
    auto right = std::get<SceneAnswer>(answer(played));
    EXPECT_FALSE(check_world_invariants(played, {}, right));
    right.pairs[0].clear();
    EXPECT_THAT(check_world_invariants(played, {}, right).value_or(Fault{}).kind,
                testing::StartsWith("world-"));
}

TEST(Trial, NamesAWrongPair) {
    const oracle::Subject always_wrong = wrong_when([](const PairCase&, const Settings&) { return true; });
    EXPECT_EQ(signature_of(tangent(), always_wrong), "pair/false-miss/arc-segment");
    EXPECT_EQ(signature_of(apart(), always_wrong), "pair/false-hit/point-polygon");
}

TEST(Trial, NamesAWrongScene) {
    const std::pair<const char*, void (*)(SceneAnswer&)> rows[] = {
        {"scene/missed-pair/point-point", [](SceneAnswer& s) { s.pairs[1].clear(); }},
        {"scene/false-pair/point-segment",
         [](SceneAnswer& s) {
             s.pairs[0].push_back({0, 2});
         }},
        {"scene/missed-find/point-segment", [](SceneAnswer& s) { s.found[0].clear(); }},
        {"scene/false-find/point-point", [](SceneAnswer& s) { s.found[0].push_back(2); }},
        {"scene/malformed-answer",
         [](SceneAnswer& s) {
             s.pairs[0].push_back({0, 1});
         }},
        {"scene/malformed-answer", [](SceneAnswer& s) { s.pairs.pop_back(); }},
    };
    for (const auto& [signature, spoil] : rows) EXPECT_EQ(signature_of(scene(), spoiling(spoil)), signature);
    EXPECT_THAT(run_trial(scene(), spoiling(rows[0].second)).fault.value_or(Fault{}).description,
                testing::StartsWith("After frame 0, shapes 1 and 2 hit"));
}

TEST(MetamorphicRelations, EachCatchesASubjectThatIsRightOnTheCaseItself) {
    const std::pair<std::string, Condition> rows[] = {
        {"law-symmetry",
         [](const PairCase& p, const Settings&) { return std::holds_alternative<Point>(p.b.geometry); }},
        {"law-pose", [](const PairCase& p, const Settings&) { return p.a.pose != Pose{}; }},
        {"law-scale",
         [](const PairCase& p, const Settings&) {
             return p.a.geometry == Geometry(Point{0.5625, 0.5625});
         }},
        {"law-open",
         [](const PairCase& p, const Settings&) {
             const auto* polygon = std::get_if<Polygon>(&p.b.geometry);
             return polygon != nullptr && polygon->open;
         }},
        {"law-fast-stage", [](const PairCase&, const Settings& s) { return !s.tuning.fast_stage; }},
        {"law-thresholds", [](const PairCase&, const Settings& s) { return s.tuning.low_thresholds; }},
        {"law-vector-target", [](const PairCase&, const Settings& s) { return s.vector_target == "PLAIN"; }},
        {"law-volumes",
         [](const PairCase&, const Settings& s) { return s.tuning.volumes.inner == Volume::sector; }},
    };
    for (const auto& [relation, condition] : rows) {
        EXPECT_EQ(signature_of(apart(), wrong_when(condition)), "pair/" + relation + "/point-polygon");
    }
}

TEST(MetamorphicRelations, EveryVectorTargetRunsTheFastStageAndIsNamedIfItIsWrong) {
    Trial trial = apart();
    trial.settings.tuning.fast_stage = false;
    for (const std::string& target : vector_targets()) {
        const oracle::Subject subject = [&](const Problem&, const Settings& settings) {
            return settings.tuning.fast_stage && settings.vector_target == target;
        };
        const auto [source, outcome] = with_failing_settings(trial, run_trial(trial, subject), subject);
        EXPECT_EQ(source.settings, Settings{.vector_target = target});
        EXPECT_EQ(outcome.fault.value_or(Fault{}).kind, "false-hit");
    }
}

TEST(MetamorphicRelations, StrategiesMustAgree) {
    const auto subject = [](const Problem& problem, const Settings& settings) {
        auto found = std::get<SceneAnswer>(answer(problem));
        if (settings.strategy == Strategy::brute) found.pairs[0].clear();
        return found;
    };
    EXPECT_EQ(signature_of(scene(), subject), "scene/law-strategy");
}

TEST(MetamorphicRelations, VectorTargetsMustAgreeOnAScene) {
    const auto subject = [](const Problem& problem, const Settings& settings) {
        auto found = std::get<SceneAnswer>(answer(problem));
        if (settings.vector_target == "PLAIN") found.pairs[0].clear();
        return found;
    };
    EXPECT_EQ(signature_of(scene(), subject), "scene/law-vector-target");
}

TEST(MetamorphicRelations, AScaleThatRoundsIsNotApplied) {
    // Scaled down, the point would fall onto the segment.
    const Trial trial = trial_of(R"j({"a": "POINT (0 5e-324)", "b": "LINESTRING (-8 0, 8 0)"})j");
    EXPECT_EQ(signature_of(trial, oracle::subject_named("graze")), "");

    Geometry point = Point{1e100, 1};
    EXPECT_FALSE(scale(Numbers(point), 1));
}

TEST(Trial, JudgesADistance) {
    using Measure = double (*)(double right, const Settings&);
    const std::pair<std::string, Measure> rows[] = {
        {"", [](double right, const Settings&) { return right + 8e-12; }},
        {"wrong-distance", [](double right, const Settings&) { return right + 1e-11; }},
        {"false-zero", [](double, const Settings&) { return 0.0; }},
        {"law-thresholds",
         [](double right, const Settings& s) { return right + (s.tuning.low_thresholds ? 1e-14 : 0); }},
    };
    for (const auto& row : rows) {
        const oracle::Subject subject(answer, [&](const PairCase& pair, const Settings& settings) {
            return Distance(row.second(measure(pair).value_or(0), settings));
        });
        EXPECT_EQ(signature_of({.problem = apart().problem, .distance = true}, subject),
                  row.first.empty() ? "" : "distance/" + row.first + "/point-polygon");
    }
}

TEST(Reading, GoodAndBadTextIsNoFault) {
    for (const char* text :
         {"", "POINT (1 2)\nPOINT (", R"j({"a": "POINT (0.1 -0)", "b": "POINT EMPTY"} {"a")j"}) {
        EXPECT_FALSE(try_reading(text).has_value()) << text;
    }
}

}  // namespace
}  // namespace graze::fuzz
