#include "fuzz/targets/abstention_filter.hpp"

#include <gtest/gtest.h>

#include <bit>

#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

struct Spent {
    int answered = 0;
    int refused = 0;
    int withheld = 0;  ///< Though it would have answered.
};

Spent spent_on(const char* target, const char* shapes, std::uint64_t cases) {
    const ShapeConstraints able = ShapeConstraints::of(shapes);
    AbstentionFilter filter;
    Spent spent;
    for (std::uint64_t seed = 0; seed < cases; ++seed) {
        const Problem problem =
            decode(target, std::bit_cast<std::array<std::uint8_t, 8>>(seed), {}, "exec:any").problem;
        const bool answers = able.admits(problem);
        if (filter.would_ask(problem)) {
            filter.learn(problem, answers ? Outcome{oracle::Answers{true}} : Outcome{});
            ++(answers ? spent.answered : spent.refused);
        } else if (answers) {
            ++spent.withheld;
        }
    }
    return spent;
}

TEST(AbstentionFilter, SoonAsksLittleButWhatTheSubjectAnswers) {
    for (const Spent spent : {spent_on("pair", "convex,disc,segment", 20'000),
                              spent_on("scene", "convex,disc,no-layers", 2'000)}) {
        EXPECT_GT(spent.answered, 100);
        EXPECT_LT(spent.refused, spent.answered);
        EXPECT_LT(spent.withheld, spent.answered / 4);
    }
}

TEST(AbstentionFilter, WithholdsNothingFromASubjectThatAnswersAll) {
    EXPECT_EQ(spent_on("pair", "", 500).answered, 500);
}

}  // namespace
}  // namespace graze::fuzz
