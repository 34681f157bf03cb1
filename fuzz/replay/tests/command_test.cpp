#include "fuzz/replay/command.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <sstream>

#include <graze/error.hpp>

#include "core/formats/write/files.hpp"
#include "fuzz/replay/load.hpp"
#include "fuzz/replay/raw.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

namespace fs = std::filesystem;
using cli::Status;
using testing::HasSubstr;
using testing::Not;

const std::string near_miss = R"json("a": "POINT (1 0)", "b": "LINESTRING (1.000000001 0, 7 3, 9 -2)")json";

std::string finding(const std::string& id, const std::string& subject) {
    return R"({"id": ")" + id + "\", " + near_miss +
           R"(, "finding": {"version": 1, "kind": "false-hit", "subject": ")" + subject + "\"}}\n";
}

class ReplayCommand : public testing::Test {
protected:
    void SetUp() override {
        std::string pattern = fs::temp_directory_path() / "graze-XXXXXX";
        ASSERT_NE(mkdtemp(pattern.data()), nullptr);
        root = pattern;
    }

    void TearDown() override { fs::remove_all(root); }

    std::string file(const fs::path& path, std::string_view content) const {
        fs::create_directories((root / path).parent_path());
        io::replace_file(root / path, content);
        return root / path;
    }

    Status run(const ReplayOptions& options) {
        std::ostringstream out;
        const Status status = replay_command(options, out);
        printed = out.str();
        return status;
    }

    long lines() const { return std::ranges::count(printed, '\n'); }

    fs::path root;
    std::string printed;
};

TEST_F(ReplayCommand, ExitsByTheFindingsOwnSubjectUnlessGivenAnother) {
    const std::string wrong = file("f.json", finding("f", "float32"));
    EXPECT_EQ(run({.names = {wrong}}), Status::fault);
    EXPECT_THAT(printed, HasSubstr("f: reproduced"));
    EXPECT_EQ(run({.names = {wrong}, .subject = "graze"}), Status::fine);
    EXPECT_THAT(printed, HasSubstr("f: fixed"));
    EXPECT_THROW(run({.names = {wrong}, .subject = "nobody"}), InvalidInput);
}

TEST_F(ReplayCommand, FindsAnIdInTheCorpusBeforeTheNights) {
    file("state/nights/2030-01-01/findings/abc.json", finding("abc", "float32"));
    file("mine/regressions/abc.json", finding("abc", "graze"));
    EXPECT_EQ(run({{"abc"}, {.state = root / "state"}}), Status::fault);
    EXPECT_EQ(run({{"abc"}, {.corpus = root / "mine", .state = root / "state"}}), Status::fine);
    EXPECT_EQ(run({{"../regressions/abc"}, {.corpus = root / "mine"}}), Status::bad_input);
}

TEST_F(ReplayCommand, TakesOnlyTheFindingsOfAnOutputFolder) {
    file("summary.json", "{}");
    file("corpus/regressions/old.json", finding("old", "graze"));
    fs::create_directory(root / "findings");
    EXPECT_EQ(run({.names = {root}}), Status::broken);
    file("findings/f.json", finding("f", "graze"));
    EXPECT_EQ(run({.names = {root}, .json = true}), Status::fine);
    EXPECT_EQ(lines(), 1);
}

TEST_F(ReplayCommand, TakesAllOfACorpusButItsHiddenFolders) {
    for (const char* path : {"pair/1", "scene/2", "parse/3", ".work/pair/4"}) file(path, "\x01\x02 bytes");
    file("regressions/f.json", finding("f", "graze"));
    EXPECT_EQ(run({.names = {root}, .json = true}), Status::fine);
    EXPECT_EQ(lines(), 4);
}

TEST_F(ReplayCommand, NoCaseFileIsPassedOverOrTakenForBytes) {
    const std::string wrong = "// a comment\n{" + near_miss + R"(, "expect": true})";
    EXPECT_EQ(run({.names = {file("notes.txt", wrong)}}), Status::fault);
    for (const char* path : {"wrong.jsonl", "parse/wrong.jsonl", "findings/1.json", "regressions/2.json"})
        file(path, wrong);
    EXPECT_EQ(run({.names = {root}, .json = true}), Status::fault);
    EXPECT_EQ(lines(), 4);
    EXPECT_THAT(printed, testing::StartsWith(R"({"id":1,)")) << "a numbered case keeps its number";
}

TEST_F(ReplayCommand, ReplacesADrawingEvenWithNothingToDraw) {
    std::string many_right_cases;
    for (int i = 0; i < 30; ++i) many_right_cases += "{" + near_miss + "}\n";
    run({.names = {file("right.jsonl", many_right_cases)}, .svg = file("old.svg", "old")});
    EXPECT_THAT(read_bytes(root / "old.svg"), HasSubstr("no fault to draw"));
}

TEST_F(ReplayCommand, TriesEachTargetOnAStrayRawInput) {
    const std::string raw = file("input", "\x01\x02 bytes");
    EXPECT_EQ(run({.names = {raw}, .json = true}), Status::fine);
    EXPECT_EQ(lines(), std::ssize(targets()));
    EXPECT_EQ(run({.names = {raw}, .target = "scene", .json = true}), Status::fine);
    EXPECT_EQ(lines(), 1);
}

TEST_F(ReplayCommand, DecodesWithoutRunning) {
    const std::uint8_t bytes[] = {'a', 'b', 'c'};
    EXPECT_EQ(run({.names = {file("raw", "abc")}, .target = "pair", .decode = true}), Status::fine);
    const Finding decoded = read_finding(printed).value();
    EXPECT_EQ(decoded.fault.kind, "crash");
    EXPECT_EQ(std::get<Trial>(decoded.input).problem, decode("pair", bytes).problem);
}

TEST_F(ReplayCommand, GoesOnPastBadAndNewerEntries) {
    const std::string newer = R"({"id": "later", "comet": [], "finding": {"version": 2}})"
                              "\n";
    const std::string text =
        R"({"id": "text", "finding": {"version": 1, "kind": "round-trip", "input": "e30="}})"
        "\n";
    EXPECT_EQ(run({.names = {file("newer.json", newer)}}), Status::broken);
    EXPECT_THAT(printed, HasSubstr("later: cannot run here: the finding has format version 2"));
    EXPECT_EQ(run({.names = {file("all.jsonl", newer + "{\"a\": 1}\n" + text + finding("f", "float32"))}}),
              Status::bad_input);
    EXPECT_THAT(printed, HasSubstr("1 reproduced, 1 without a fault, 1 cannot run here"));
}

TEST_F(ReplayCommand, ShrinksAPlainCaseIntoAFindingThatReproduces) {
    const std::string plain = file("plain.json", "{" + near_miss + "}");
    EXPECT_EQ(run({.names = {plain}, .subject = "float32", .shrink = true, .json = true}), Status::fault);
    EXPECT_THAT(printed, Not(HasSubstr("LineString")));
    EXPECT_THAT(printed, HasSubstr(R"("vector_target":"PLAIN")"));
    EXPECT_EQ(run({.names = {file("small.json", printed)}}), Status::fault);
}

TEST_F(ReplayCommand, DrawsTheContactMagnified) {
    run({.names = {file("f.json", finding("f", "float32"))}, .svg = root / "f.svg"});
    EXPECT_THAT(read_bytes(root / "f.svg"),
                testing::AllOf(HasSubstr("magnified"), HasSubstr("float32: hit")));
}

TEST_F(ReplayCommand, HandsASanitizerFindingToTheSanitizedBuild) {
    const auto program = [&](const char* path, const std::string& body) {
        fs::permissions(file(path, "#!/bin/sh\n" + body), fs::perms::owner_all);
    };
    const std::string leak = "{" + near_miss + R"(, "finding": {"version": 1, "kind": "leak"}})";
    const ReplayOptions options{{file("leak.json", leak)}, {.checkout = root}};
    program("build/fuzz-asan/bin/graze-replay",
            R"(grep -q leak && echo '{"status": "reproduced", "explanation": "still leaks"}')");

    program("scripts/build", "exit 3");
    EXPECT_EQ(run(options), Status::broken);
    EXPECT_THAT(printed, HasSubstr("did not build"));
    program("scripts/build", "echo " + (root / "build/fuzz-asan/bin").string());
    EXPECT_EQ(run(options), Status::fault);
    EXPECT_THAT(printed, HasSubstr("still leaks"));
    EXPECT_EQ(run({.names = options.names, .paths = options.paths, .without_asan = true}), Status::broken);
    EXPECT_THAT(printed, HasSubstr("--without-asan"));
}

TEST_F(ReplayCommand, TheProjectsOwnCorpusHasNoFault) {
    EXPECT_EQ(run({.names = {GRAZE_SOURCE_DIR "/fuzz/corpus"}}), Status::fine) << printed;
}

// The build compiles and runs pasted_test.cpp, so this shows that what --gtest prints does too.
TEST_F(ReplayCommand, PrintsTheTestsThatArePastedHere) {
    const fs::path tests = GRAZE_SOURCE_DIR "/fuzz/replay/tests";
    const auto without_spaces = [](std::string text) {
        std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
        return text;
    };
    EXPECT_EQ(run({.names = {tests / "pasted.jsonl"}, .gtest = true}), Status::fine);
    EXPECT_EQ(without_spaces(printed), without_spaces(read_bytes(tests / "pasted_test.cpp")));
}

}  // namespace
}  // namespace graze::fuzz
