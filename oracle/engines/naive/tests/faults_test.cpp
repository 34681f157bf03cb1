// fuzz/corpus/naive holds one case for each of the method's faults. None may be repaired, or reach graze.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "core/formats/read/case_reader.hpp"
#include "core/tools/answer/answer.hpp"
#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/engines/naive/answer.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

fs::path in_checkout(const std::string& path) { return fs::path(GRAZE_SOURCE_DIR) / path; }

std::string text_of(const fs::path& file) {
    std::ifstream stream(file);
    return {std::istreambuf_iterator<char>(stream), {}};
}

std::vector<Case> faults() {
    std::vector<Case> cases;
    for (const fs::directory_entry& file : fs::directory_iterator(in_checkout("fuzz/corpus/naive")))
        cases.push_back(io::parse_case(text_of(file.path())));
    EXPECT_FALSE(cases.empty());
    return cases;
}

TEST(NaiveFaults, AreWrongInNaiveAndRightInGraze) {
    for (const Case& fault : faults()) {
        SCOPED_TRACE(fault.id.text);
        const bool hit = fault.expected.hit.value();
        EXPECT_EQ(oracle::ask_cgal(std::get<PairCase>(fault.problem)), hit);
        EXPECT_EQ(answer(fault.problem), Answer(hit));
        EXPECT_EQ(naive::answer(fault.problem), Answer(!hit));
    }
}

TEST(NaiveFaults, EachHaveACauseAndAPicture) {
    const std::string page = text_of(in_checkout("oracle/engines/naive/faults/README.md"));
    for (const Case& fault : faults()) {
        const std::string picture = fault.id.text + ".svg";
        EXPECT_NE(fault.note, "") << fault.id.text;
        EXPECT_THAT(page, testing::HasSubstr(picture));
        EXPECT_TRUE(fs::exists(in_checkout("oracle/engines/naive/faults/" + picture))) << picture;
    }
}

TEST(NaiveFaults, TheIncentreCullGoesWithASectorForABound) {
    const Case fault = io::parse_case(text_of(in_checkout("fuzz/corpus/naive/incentre-cull.json")));
    EXPECT_EQ(naive::answer(fault.problem, {.tuning = {.volumes = {.outer = Volume::disc}}}), Answer(true));
}

}  // namespace
}  // namespace graze
