#include "fuzz/properties/mismatch.hpp"

#include <gtest/gtest.h>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/read/reply_reader.hpp"

namespace graze::fuzz {
namespace {

struct WrongReply {
    const char* question;
    const char* reply;
    const char* signature;
    std::optional<double> error;
};

constexpr WrongReply wrong_replies[] = {
    {R"j({"a": "POINT (2 0)", "b": "LINESTRING (0 0, 4 0)"})j", R"({"hit": false})",
     "pair/false-miss/point-segment", 1e-15},
    // A gap of 0.002 is 5e-4 of the size, and so is the same pair a million times larger.
    {R"j({"a": "POINT (2 0.002)", "b": "LINESTRING (0 0, 4 0)"})j", R"({"hit": true})",
     "pair/false-hit/point-segment", 1e-3},
    {R"j({"a": "POINT (2e6 2e3)", "b": "LINESTRING (0 0, 4e6 0)"})j", R"({"hit": true})",
     "pair/false-hit/point-segment", 1e-3},
    {R"j({"a": "POINT (1 1)", "b": "POLYGON ((0 0, 4 0, 0 4))"})j", R"({"hit": false})",
     "pair/false-miss/point-polygon", 1},
    {R"j({"a": "POINT (0 0)", "b": "POINT EMPTY"})j", R"({"hit": true})", "pair/false-hit/compound-point", 1},
    // The touch comes first, and must not hide the deep miss.
    {R"j({"shapes": ["POLYGON ((0 0, 4 0, 0 4))", "POINT (2 0)", "POINT (1 1)"]})j", R"({"pairs": [[]]})",
     "scene/missed-pair/point-polygon", 1},
    {R"j({"shapes": ["POINT (1 0)", "POINT (1 0)"], "frames": [{"remove": [0]}]})j",
     R"({"pairs": [[[0, 1]], [[0, 1]]]})", "scene/false-pair/point-point", 1},
    {R"j({"shapes": ["POINT (1 0)"], "queries": [{"shape": "POINT (1 2e-7)"}]})j",
     R"({"pairs": [[]], "found": [[0]]})", "scene/false-find/point-point", 1e-6},
    {R"j({"a": "POINT (0 0)", "b": "LINESTRING (2 -1, 2 1)", "motion": {"by": [4, 0]}})j",
     R"({"hit": true, "time": 0.4995})", "sweep/wrong-time/slide/point-segment", 1e-3},
    {R"j({"terrain": {"rows": ["#"]}, "steps": [{"query": "POINT (0 0)"}]})j", R"({"hits": [false]})",
     "terrain/false-miss/point", std::nullopt},
};

TEST(Mismatch, NamesTheShapesAtFaultAndMeasuresTheError) {
    for (const WrongReply& row : wrong_replies) {
        SCOPED_TRACE(row.question);
        const Case asked = io::parse_case(row.question);
        const oracle::Subject subject = oracle::Subject::foreign(
            [&](const Problem&, const Settings&) { return io::read_reply(row.reply, asked).answer; });
        const Outcome outcome = run_trial({asked.problem}, subject);
        EXPECT_EQ(outcome.fault.value_or(Fault{}).signature, row.signature);
        EXPECT_EQ(relative_error(asked.problem, outcome), row.error);
    }
}

}  // namespace
}  // namespace graze::fuzz
