#include <gmock/gmock.h>

#include <cmath>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/src/base/too_deep.hpp"
#include "core/tools/answer/answer.hpp"
#include "fuzz/finding/finding.hpp"
#include "fuzz/replay/serialization.hpp"
#include "fuzz/shrink/shrink.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::fuzz {
namespace {

Trial contact_trial(const char* json) {
    return {.problem = io::parse_case(json).problem,
            .settings = {.vector_target = vector_targets().back()},
            .contact = true};
}

/// A capsule is 1 deep in a floor.
Trial sunk_capsule() {
    return contact_trial(
        R"j({"a": {"wkt": "LINESTRING (0 1, 0 3)", "buffer": 2}, "b": "POLYGON ((-9 -5, 9 -5, 9 0, -9 0))"})j");
}

Trial on_a_floor() {
    return contact_trial(R"j({"shapes": ["POLYGON ((-9 -5, 9 -5, 9 0, -9 0))"], "queries": [
        {"shape": {"type": "Circle", "center": [0, 2], "radius": 1}, "walk": [3, -3]},
        {"shape": "POINT (0 -1)", "escape": true}, {"shape": "POINT (0 0)"}]})j");
}

Outcome with_spoiled_contact(const Trial& trial, void (*spoil)(const Settings&, ContactAnswer&)) {
    const auto spoiled = [=](const Problem& problem, const Settings& settings) {
        ContactAnswer said = measure_contact(std::get<PairCase>(problem));
        spoil(settings, said);
        return said;
    };
    return run_trial(trial,
                     {[](const Problem& problem, const Settings&) { return answer(problem); }, {}, spoiled});
}

void stay_inside(const Settings& /*settings*/, ContactAnswer& said) { said.free = Point{0, 1}; }

TEST(ContactTrial, AWalkOutOfRangeIsUncheckedAndNoCrash) {
    const Trial trial = contact_trial(
        R"j({"shapes": [], "queries": [{"shape": {"wkt": "POINT (0 0)", "pose": {"at": [1e100, 0]}}, "walk": [1e100, 0]}]})j");
    const Outcome outcome = run_trial(trial, oracle::subject_on_command_line("graze"));
    EXPECT_FALSE(outcome.fault || outcome.subject);
}

TEST(ContactTrial, NamesAWrongContact) {
    EXPECT_FALSE(with_spoiled_contact(sunk_capsule(), [](const Settings&, ContactAnswer&) {}).fault);
    const Outcome outcome = with_spoiled_contact(sunk_capsule(), stay_inside);
    EXPECT_EQ(outcome.fault.value().signature, "contact/free-hits/buffered-polygon");
    EXPECT_EQ(unpacked(packed(outcome)).contact, outcome.contact);
    EXPECT_EQ(unpacked(packed(outcome)).contact_check, outcome.contact_check);
}

TEST(ContactTrial, SettingsMayChangeNoBit) {
    const Outcome outcome =
        with_spoiled_contact(sunk_capsule(), [](const Settings& settings, ContactAnswer& said) {
            if (!settings.tuning.fast_stage) said.depth = std::nextafter(said.depth.value(), 2);
        });
    EXPECT_EQ(outcome.fault.value().kind, "law-fast-stage");
}

TEST(ContactTrial, OnlyTheSearchWithoutTheFastStageMayRefuseASmallDepth) {
    for (const bool fast_stage : {false, true}) {
        const auto refusing = [=](const Problem& problem, const Settings& settings) {
            if (settings.tuning.fast_stage == fast_stage) throw TooDeep();
            return answer(problem, settings);
        };
        const Outcome outcome = run_trial(on_a_floor(), refusing);
        EXPECT_EQ(outcome.fault ? outcome.fault->kind : "", fast_stage ? "refused-depth" : "");
    }
}

TEST(ContactTrial, AFindingAsksForTheContactAgain) {
    for (const Trial& trial : {sunk_capsule(), on_a_floor()}) {
        Outcome outcome = run_trial(trial, oracle::subject_named("graze"));
        ASSERT_FALSE(outcome.fault);
        EXPECT_EQ(unpacked(packed(outcome)).subject, outcome.subject);
        outcome.fault = Fault{"any"};
        const Finding finding = read_finding(finding_line(trial, outcome, "contact", "graze")).value();
        EXPECT_EQ(finding.input, Input(trial));
        EXPECT_EQ(oracle::verdict_on(outcome, finding.expected), oracle::Verdict::agreed);
    }
}

TEST(ClearanceRelations, EachCatchesASubjectThatIsRightOnTheCaseItself) {
    const Trial trial{PairCase{{Point{}}, {Point{3, 4}}, Clearance{4}}};
    const auto kind_with = [&](bool (*hits)(const PairCase&)) {
        const auto subject = [=](const Problem& problem, const Settings&) {
            return Answer(hits(std::get<PairCase>(problem)));
        };
        return run_trial(trial, subject).fault.value_or(Fault{}).kind;
    };
    EXPECT_EQ(kind_with([](const PairCase&) { return false; }), "");
    EXPECT_EQ(kind_with([](const PairCase& pair) { return !pair.within; }), "law-buffer");
    EXPECT_EQ(kind_with([](const PairCase& pair) { return pair.within && pair.within->strict; }),
              "law-clearance");
}

TEST(Shrink, DropsBuffersAndClearancesOrMakesThemSmall) {
    const Trial large = contact_trial(R"j({"within": 0.7654321, "strict": true, "b": "POINT (40.25 7.125)",
        "a": {"type": "GeometryCollection", "buffer": 31.0625, "open": true,
              "geometries": [{"wkt": "LINESTRING (1.5 2.25, 3.1 9.7, 4 4)", "buffer": 17.3}]}})j");
    const auto shrunk = [&](const StillFails& fails) {
        return io::to_json(Case{{"small"}, shrink(large, fails).problem});
    };
    const auto hits = [](const Trial& trial) { return answer(trial.problem) == Answer(true); };
    const auto needs_clearance = [&](const Trial& trial) {
        const auto& pair = std::get<PairCase>(trial.problem);
        return pair.within && pair.within->distance > 0 && hits(trial);
    };
    EXPECT_THAT(shrunk(hits), testing::Not(testing::ContainsRegex("buffer|within")));
    EXPECT_THAT(shrunk(needs_clearance), testing::ContainsRegex(R"("within":1[,}])"));
}

}  // namespace
}  // namespace graze::fuzz
