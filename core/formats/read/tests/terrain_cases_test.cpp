#include <gmock/gmock.h>

#include <graze/error.hpp>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/read/reply_reader.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/tools/answer/answer.hpp"

namespace graze::io {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* every_step = R"json({"id": "t", "terrain": {"rows": ["..#", "..#"]}, "steps": [
    {"query": "POINT (0 0)"}, {"query": "POINT (0 0)", "motion": {"by": [9, 0]}}, {"fill": "POINT (0.5 0.5)"},
    {"carve": "POINT (2.5 0.5)"}, {"Stamp": {"rows": ["##"]}, "at": [2, 1], "mode": "Carve"},
    {"stamp": {"size": [2, 2]}, "at": [-1e100, 0]}, {"query": "POINT (0 0)"}], "expect": [false, true, true], "solid": 1})json";

TEST(TerrainCases, AreAnsweredAndWrittenAsTheyAreRead) {
    const Case asked = parse_case(every_step);
    EXPECT_EQ(parse_case(to_json(asked)), asked);
    EXPECT_EQ(expecting(answer(asked.problem)), asked.expected);
    const std::string line = answer_json(asked.id, answer(asked.problem));
    EXPECT_EQ(line, R"({"id":"t","hits":[false,true,true],"solid":1})");
    EXPECT_EQ(read_reply(line, asked).answer, Answer(TerrainAnswer{{false, true, true}, 1}));
    EXPECT_THROW(read_reply(R"({"hits":[true]})", asked), InvalidInput);
}

TEST(TerrainCases, AreRefusedWithPlaceAndCause) {
    const std::pair<std::string, const char*> rows[] = {
        {R"({"rows": ["##", "#"]})", "terrain: rows: row 1: the rows are ragged"},
        {R"({"rows": ["#x"]})", R"(row 0: pixel 1 is "x")"},
        {R"({"size": [1.5, 2]})", "whole numbers"},
        {R"({"size": [1e100, 0]})", "over the limit"},
        {R"({"size": [1, 1], "rows": []})", R"(exactly one of "size", "rows", "png")"},
        {R"({"size": [1, 1]}, "steps": [{}])", "step 0: it must have exactly one of"},
        {R"({"size": [1, 1]}, "steps": [{"stamp": {"rows": []}, "at": [0.5, 0]}])",
         "step 0: at: a stamp goes on a whole"},
        {R"({"size": [1, 1]}, "steps": [{"stamp": {"rows": []}, "at": [0, 0], "mode": "xor"}])",
         R"(one of "fill", "carve")"},
        {R"({"size": [1, 1]}, "steps": [{"fill": "POINT EMPTY", "motion": {"by": [1, 1]}}])", "only a query"},
        {R"({"size": [1, 1]}, "steps": [{"query": "POINT EMPTY", "motion": {"about": [0, 0], "degrees": 5}}])",
         "only slides"},
        {R"({"size": [1, 1]}, "expect": [true])", "expect: it has 1 entries but needs 0"},
    };
    for (const auto& row : rows) {
        EXPECT_THAT([&] { parse_case(R"({"terrain": )" + row.first + "}"); },
                    ThrowsMessage<InvalidInput>(HasSubstr(row.second)));
    }
}

}  // namespace
}  // namespace graze::io
