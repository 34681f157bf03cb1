#include "fuzz/finding/finding.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include <graze/error.hpp>

#include "core/formats/read/case_reader.hpp"
#include "core/tools/answer/answer.hpp"

namespace graze::fuzz {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Users keep findings for ever, so that file must never be edited to suit a change.
std::string stored_line(int number) {
    std::ifstream file(GRAZE_SOURCE_DIR "/fuzz/finding/tests/version_1.jsonl");
    std::string line;
    for (int i = 0; i <= number; ++i) std::getline(file, line);
    return line;
}

std::string edited(std::string line, std::string_view from, std::string_view to) {
    return line.replace(line.find(from), from.size(), to);
}

TEST(FindingVersion1, APairOpens) {
    const Finding finding = read_finding(stored_line(0)).value();
    const Trial trial{PairCase{{Circle{.radius = 1}}, {Point{1.00000001, 0}}},
                      {Strategy::grid, 2, "AVX2", {.fast_stage = false, .low_thresholds = true}}};
    EXPECT_EQ(finding.id, "1b7c03e9a4d2");
    EXPECT_EQ(finding.input, Input(trial));
    EXPECT_EQ(finding.expected.hit, false);
    EXPECT_EQ(finding.fault.kind, "false-hit");
    EXPECT_EQ(finding.subject, "float32");
    EXPECT_EQ(finding.build, (Build{"clang 14.0.6", "undefined", "9a033c1d20f4"}));
}

TEST(FindingVersion1, ASceneOpens) {
    const Finding finding = read_finding(stored_line(1)).value();
    EXPECT_EQ(finding.answer, (EngineOutput{"[[]]", "[[]]"}));
    EXPECT_EQ(finding.cgal, (EngineOutput{"[[]]", "[[0]]"}));
}

TEST(FindingVersion1, ReaderInputOpens) {
    const Finding finding = read_finding(stored_line(2)).value();
    EXPECT_EQ(finding.input, Input(ReaderInput{{"{\"a\0\xFF", 5}}));
    EXPECT_EQ(finding.log, "ERROR: AddressSanitizer\n");
}

TEST(Finding, IsWrittenAsItWasRead) {
    for (int i = 0; i < 3; ++i) EXPECT_EQ(finding_line(read_finding(stored_line(i)).value()), stored_line(i));
}

TEST(Finding, ExpectsOnlyWhatTheOraclesAgreeOn) {
    const auto expected = [](oracle::PairResult cgal, oracle::PairResult boost) {
        const Outcome outcome{{true, {cgal, boost}}, Fault{"any"}};
        return io::parse_case(finding_line({}, outcome, "pair", "graze")).expected.hit;
    };
    EXPECT_EQ(expected(false, false), false);
    EXPECT_EQ(expected(false, std::nullopt), false);
    EXPECT_EQ(expected(false, true), std::nullopt);
}

TEST(Finding, NamesTheVectorTargetAndHasAFileNameForAnId) {
    const Finding finding = make_finding({}, {.fault = Fault{}}, "pair", "graze");
    EXPECT_EQ(std::get<Trial>(finding.input).settings.vector_target, vector_targets().front());
    EXPECT_THAT(finding.id, testing::MatchesRegex("[0-9a-f]{12}"));
    EXPECT_NE(finding.id, make_finding({PairCase{{Point{}}}}, {.fault = Fault{}}, "pair", "graze").id);
}

TEST(Finding, KeepsTheVolumes) {
    const Trial trial{
        .settings = {.vector_target = "PLAIN", .tuning = {.volumes = {Volume::sector, Volume::none}}}};
    const std::string line = finding_line(trial, {.fault = Fault{}}, "pair", "graze");
    EXPECT_EQ(read_finding(line).value().input, Input(trial));
    EXPECT_THROW(read_finding(edited(line, "sector", "hexagon")), UnsupportedFinding);
}

TEST(Finding, OfADistanceExpectsItAndAsksItAgain) {
    const Trial trial{PairCase{{Point{}}, {Point{0.1, 0}}}, {.vector_target = "PLAIN"}, true};
    const Outcome outcome = run_trial(trial, oracle::subject_named("float32"));
    const Finding finding = read_finding(finding_line(trial, outcome, "distance", "float32")).value();
    EXPECT_EQ(finding.fault.signature, "distance/wrong-distance/point-point");
    EXPECT_EQ(finding.input, Input(trial));
    EXPECT_EQ(finding.expected.distance, Distance(0.1));
}

TEST(Finding, PassesOverUnknownMembers) {
    EXPECT_EQ(
        finding_line(read_finding(edited(stored_line(0), R"("kind")", R"("raw":"AA==","kind")")).value()),
        stored_line(0));
}

TEST(Finding, OneFromALaterReleaseIsUnsupported) {
    EXPECT_THAT([] { read_finding(R"({"comet": 1, "finding": {"version": 2}})"); },
                ThrowsMessage<UnsupportedFinding>(HasSubstr("version 2")));
    EXPECT_THROW(read_finding(edited(stored_line(0), "grid", "octree")), UnsupportedFinding);
}

TEST(Finding, BytesForAnotherTargetAreNotTakenForText) {
    EXPECT_THROW(read_finding(edited(stored_line(2), "parse", "pair")), UnsupportedFinding);
}

TEST(Finding, ADamagedOneIsRefusedByMember) {
    const auto refusal = [](int line, std::string_view from, std::string_view to) {
        return [=] { read_finding(edited(stored_line(line), from, to)); };
    };
    EXPECT_THAT(refusal(0, R"("version":1,)", ""), ThrowsMessage<InvalidInput>(HasSubstr("version")));
    EXPECT_THAT(refusal(0, R"("threads":2)", R"("threads":0)"),
                ThrowsMessage<InvalidInput>(HasSubstr("threads")));
    EXPECT_THAT(refusal(0, R"("float32")", "[]"), ThrowsMessage<InvalidInput>(HasSubstr("subject")));
    EXPECT_THAT(refusal(2, "eyJhAP8=", "ey!"), ThrowsMessage<InvalidInput>(HasSubstr("base64")));
}

}  // namespace
}  // namespace graze::fuzz
