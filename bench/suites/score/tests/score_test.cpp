#include "bench/suites/score/score.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {
namespace {

/// Has no discs, and gives one answer to all else.
class ConstantAnswer final : public PairEngine {
public:
    explicit ConstantAnswer(bool hit) : hit_(hit) {}

    bool accepts(const Geometry& a, const Geometry& /*b*/) const override {
        return !std::holds_alternative<Circle>(a);
    }
    void prepare(const PairCases& /*cases*/) override {}
    void test(std::span<const std::uint32_t> /*order*/, std::span<char> hit) override {
        std::ranges::fill(hit, hit_);
    }

private:
    bool hit_;
};

TEST(Scoreboard, SortsMistakesByTheirCause) {
    CaseSet case_set{.is_timed = true};
    for (const Geometry& shape : std::vector<Geometry>{Point{0, 0}, Point{1, 0}, Point{1 + 1e-9, 0},
                                                       Point{1.01, 0}, Point{2, 0}, Circle{}}) {
        case_set.pairs.push_back({{shape}, {Circle{.radius = 1}}});
        case_set.hits.push_back(oracle::ask_cgal(case_set.pairs.back()).value());
    }
    const auto always = [](bool hit) { return [hit] { return std::make_unique<ConstantAnswer>(hit); }; };
    const std::vector<Score> found =
        scores({{"hit", always(true)}, {"skin", always(true), 0.02}, {"miss", always(false), 0.02}},
               {case_set}, 1e-5);
    const auto counts = [](const Score& score) {
        return std::vector{score.answered,     score.abstained,  score.false_hits,
                           score.false_misses, score.documented, score.rounded};
    };
    EXPECT_EQ(counts(found[0]), (std::vector<std::size_t>{5, 1, 3, 0, 0, 1}));
    EXPECT_EQ(counts(found[1]), (std::vector<std::size_t>{5, 1, 3, 0, 2, 0}));
    EXPECT_EQ(counts(found[2]), (std::vector<std::size_t>{5, 1, 0, 2, 0, 1}));
    ASSERT_EQ(found[0].nanoseconds.size(), 7);
    EXPECT_GT(found[0].nanoseconds.front(), 0);
}

TEST(Scoreboard, EveryCaseSetHasHitsAndMissesAndGrazeMakesNoMistake) {
    for (const NamedSetting& setting : settings) {
        const std::vector<CaseSet> case_sets = accuracy_suite(setting.setting, 40);
        for (const CaseSet& case_set : case_sets) {
            EXPECT_GT(std::count(case_set.hits.begin(), case_set.hits.end(), true), 0) << setting.name;
            EXPECT_GT(std::count(case_set.hits.begin(), case_set.hits.end(), false), 0) << setting.name;
        }
        const Score graze = scores({scored_engines().front()}, case_sets, 1e-5).front();
        EXPECT_EQ(graze.answered, 40 * case_sets.size());
        EXPECT_EQ(graze.false_hits + graze.false_misses, 0);
    }
}

}  // namespace
}  // namespace graze::bench
