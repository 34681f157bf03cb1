#include "fuzz/replay/replay.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>

#include "core/formats/read/case_reader.hpp"
#include "fuzz/replay/reduce.hpp"
#include "fuzz/shrink/shrink.hpp"

namespace graze::fuzz {
namespace {

using testing::HasSubstr;

/// They differ by one double, which single precision loses.
const PairCase near_miss{{Circle{.radius = 1}}, {Point{std::nextafter(1.0, 2), 0}}};

Item recorded(Problem problem, const std::string& kind, const std::string& subject = "graze") {
    return {.finding = {.id = "f",
                        .input = Trial{std::move(problem)},
                        .fault = {kind, "stored/" + kind},
                        .subject = subject,
                        .build = {.sanitizer = "none"}}};
}

Report replayed(const Item& item, ReplayEnvironment environment = {}) { return replay(item, environment); }

/// Every subject calls `misbehave` if the first shape is a disc of radius above 2.
ReplayEnvironment planted(const std::function<void()>& misbehave) {
    oracle::Subject subject = [=](const Problem& problem, const Settings& settings) {
        const auto* disc = std::get_if<Circle>(&std::get<PairCase>(problem).a.geometry);
        if (disc != nullptr && disc->radius > 2) misbehave();
        return answer(problem, settings);
    };
    return {.subject_named = [=](std::string_view /*name*/) { return subject; }};
}

const PairCase trigger{{Circle{{0.3, -7.25}, 3.5}, {{5, 5}, {2, 1}}}, {Segment{{1.5, 9}, {40, 41}}}};

TEST(Replay, AWrongAnswerIsReproducedAndExplained) {
    const Report report = replayed(recorded(near_miss, "false-hit", "float32"));
    EXPECT_EQ(report.result, Result::reproduced);
    EXPECT_EQ(report.signature, "pair/false-hit/disc-point");
    EXPECT_THAT(report.explanation, testing::ContainsRegex("float32 +hit\n +cgal +miss\n +boost +miss"));
    EXPECT_THAT(report.explanation, HasSubstr("gap ≈ 2.22e-16 near (1, 0)"));
}

TEST(Replay, ARightAnswerIsFixed) {
    const Report report = replayed(recorded(near_miss, "false-hit"));
    EXPECT_EQ(report.result, Result::fixed);
    EXPECT_EQ(report.signature, "stored/false-hit");
}

TEST(Replay, AJamEndsAStoredFaultButIsNoAgreement) {
    const ScenarioCase jam{.box = {2, 2}, .duration = 1, .events = {{0, Spawn{{1, 1}, {1, 0}}}}};
    Item item = recorded(jam, "far-bounce");
    EXPECT_EQ(replayed(item).result, Result::fixed);
    item.finding.fault = {};
    EXPECT_EQ(replayed(item).result, Result::cannot_run);
}

TEST(Replay, ACaseThatExpectsTheWrongAnswerIsAFault) {
    Item plain = recorded(near_miss, "");
    plain.finding.expected.hit = true;
    EXPECT_EQ(replayed(plain).signature, "pair/unexpected");
}

TEST(Replay, RestoresTheSettings) {
    const Settings odd{
        Strategy::brute, 3, vector_targets().back(), {.fast_stage = false, .low_thresholds = true}};
    oracle::Subject wrong_if_odd = [&](const Problem& /*problem*/, const Settings& settings) {
        return Answer(settings == odd);
    };
    Item item = recorded(near_miss, "false-hit");
    std::get<Trial>(item.finding.input).settings = odd;
    EXPECT_EQ(replayed(item, {.subject_named = [&](auto /*name*/) { return wrong_if_odd; }}).signature,
              "pair/false-hit/disc-point");
}

TEST(Replay, SaysWhyItCannotRun) {
    Item foreign = recorded(near_miss, "false-hit");
    std::get<Trial>(foreign.finding.input).settings.vector_target = "Z80";
    Item sanitized_crash = recorded(near_miss, "crash");
    sanitized_crash.finding.build.sanitizer = "undefined";
    const std::tuple<Item, const char*, RefusalCause> rows[] = {
        {foreign, "Z80", RefusalCause::machine},
        {recorded(near_miss, "false-hit", "exec:true"), "not built in", RefusalCause::subject},
        {recorded(near_miss, "sanitizer"), "sanitizers", RefusalCause::machine},
        {recorded(near_miss, "leak"), "sanitizers", RefusalCause::machine},
        {sanitized_crash, "sanitizers", RefusalCause::machine},
        {recorded(PairCase{{Point{1e99, 0}}, {Point{}}}, "false-hit", "float32"), "abstains",
         RefusalCause::abstention},
    };
    for (const auto& [item, reason, cause] : rows) {
        const Report report = replayed(item);
        EXPECT_EQ(report.result, Result::cannot_run) << reason;
        EXPECT_EQ(report.cause, cause) << reason;
        EXPECT_THAT(report.reason, HasSubstr(reason));
    }
}

TEST(Replay, NamesTheTwoShapesOfAWrongScene) {
    const SceneCase scene{.shapes = {{{Point{50, 50}}}, {near_miss.a}, {{near_miss.b.geometry, {{9, 9}}}}},
                          .frames = {{.move = {{2, {}}}}}};
    EXPECT_THAT(replayed(recorded(scene, "false-pair", "float32")).explanation,
                testing::AllOf(HasSubstr("shapes 1 and 2 after frame 0"), HasSubstr("gap ≈ 2.22e-16")));
}

TEST(Replay, OutlivesItsSubject) {
    const std::pair<std::function<void()>, const char*> rows[] = {
        {[] { std::raise(SIGSEGV); }, "pair/crash"},
        {[] { throw std::logic_error("planted"); }, "pair/crash"},
        {[] { _exit(0); }, "pair/crash"},
        {[] { throw std::bad_alloc(); }, "pair/memory"},
    };
    for (const auto& [misbehave, signature] : rows) {
        const Report report = replayed(recorded(trigger, ""), planted(misbehave));
        EXPECT_EQ(report.signature, signature);
        EXPECT_THAT(report.explanation, testing::ContainsRegex("graze +no answer\n +cgal +miss"));
    }
}

std::string wait_for_ever() {
    while (true) pause();
}

TEST(Child, IsEndedAtItsLimits) {
    const auto hoard = [] {
        const std::string hoarded(64 << 20, 'x');
        return wait_for_ever() + hoarded;
    };
    EXPECT_EQ(run_in_child(wait_for_ever, {.cpu_seconds = 0.01}).termination, Termination::hang);
    EXPECT_EQ(run_in_child(hoard, {.megabytes = 16}).termination, Termination::memory);
}

TEST(Reduce, ACrashShrinksAndKeepsItsSignature) {
    ReplayEnvironment environment = planted([] { std::abort(); });
    const Finding small = read_finding(reduced(recorded(trigger, "crash"), environment).line).value();
    EXPECT_EQ(std::get<Trial>(small.input).problem, Problem(PairCase{{Circle{.radius = 3}}, {}}));
    EXPECT_EQ(small.fault.signature, "stored/crash");
}

TEST(Reduce, AHangShrinks) {
    ReplayEnvironment environment = planted(wait_for_ever);
    environment.limits = [](const Input& /*input*/) { return Limits{.cpu_seconds = 0.05}; };
    const Item small = reduced(recorded(trigger, "hang"), environment);
    EXPECT_EQ(small.finding.fault.kind, "hang");
    EXPECT_LT(size_of(small.trial()->problem), size_of(trigger));
}

TEST(Reduce, CanKeepADeepMissFromShrinkingToATouch) {
    oracle::Subject never =
        oracle::Subject::foreign([](const Problem&, const Settings&) { return Answer(false); });
    ReplayEnvironment environment{.subject_named = [&](std::string_view /*name*/) { return never; }};
    const Item deep = recorded(PairCase{{Circle{{0.5, 0.25}, 9.5}}, {Point{1.5, 0.75}}}, "false-miss");
    EXPECT_EQ(reduced(deep, environment).finding.relative_error, 1e-15);
    EXPECT_EQ(reduced(deep, environment, {.keep_error = true}).finding.relative_error, 1);
}

TEST(Reduce, LeavesAloneWhatHasNoFault) {
    ReplayEnvironment environment;
    EXPECT_EQ(reduced(recorded(near_miss, "false-hit"), environment).trial()->problem, Problem(near_miss));
}

}  // namespace
}  // namespace graze::fuzz
