#include "bench/race/race.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/broad/contests.hpp"
#include "bench/cli/selection.hpp"
#include "bench/frame/contests.hpp"
#include "bench/pair/contests.hpp"

namespace graze::bench {
namespace {

using testing::ElementsAre;

constexpr Effort brief{.repetitions = 3, .repetition_seconds = 1e-6, .pair_cases = 8};

/// Right, but for one pair in its third frame.
class DropsAPair : public BoxEngine {
    std::span<const BoxPair> pairs(std::span<const Box> boxes, const Changes& changes) override {
        return honest_->pairs(boxes, changes).subspan(++frames_ == 3 ? 1 : 0);
    }

    std::unique_ptr<BoxEngine> honest_ = make_naive_grid();
    int frames_ = 0;
};

class NeverEnds : public BoxEngine {
    std::span<const BoxPair> pairs(std::span<const Box> /*boxes*/, const Changes& /*changes*/) override {
        for (;;) benchmark::ClobberMemory();
    }
};

class AlwaysHits : public PairEngine {
    bool accepts(const Geometry& /*a*/, const Geometry& /*b*/) const override { return true; }
    void prepare(const PairCases& /*cases*/) override {}
    void test(std::span<const std::uint32_t> /*order*/, std::span<char> hit) override {
        std::ranges::fill(hit, 1);
    }
};

class FindsNothing : public FrameEngine {
    void prepare(std::span<const Geometry> /*shapes*/) override {}
    void apply(const Step& /*step*/) override {}
    void find_pairs() override {}
    Digest digest() const override { return {}; }
};

template <class Planted>
std::unique_ptr<Planted> make() {
    return std::make_unique<Planted>();
}

/// The counter "wrong" of each repetition of a row.
std::vector<double> wrong(Race& race, const std::string& row) {
    std::vector<double> counts;
    for (const auto& run : race.results().runs()) {
        if (run.benchmark_name() == row) counts.push_back(run.counters.at("wrong"));
    }
    return counts;
}

TEST(Race, ShowsAWrongAnswerAndFailsOnlyForGraze) {
    for (const Role role : {Role::peer, Role::graze}) {
        Race race(brief);
        race.run(broad_contests(
                     {{{"planted", role}, make<DropsAPair>}, {{"honest", Role::graze}, make_naive_grid}})
                     .front());
        EXPECT_THAT(wrong(race, "broad/uniform/planted/1000"), ElementsAre(1, 1, 1));
        EXPECT_THAT(wrong(race, "broad/uniform/honest/1000"), ElementsAre(0, 0, 0));
        EXPECT_EQ(race.graze_was_wrong(), role == Role::graze);
    }
}

TEST(Race, ChecksPairTestsAndFrames) {
    Race race(brief);
    race.run(pair_contests(brief, {{{"planted"}, make<AlwaysHits>}}).front());
    const SceneCase two_points{.shapes = {{{Point{}}}, {{Point{}}}}};
    race.run(scene_contests("two", two_points, brief, {{{"planted"}, make<FindsNothing>}}).front());
    EXPECT_THAT(wrong(race, "pair/point-point/planted/1"), ElementsAre(4, 4, 4));
    EXPECT_THAT(wrong(race, "frame/two/planted/2"), ElementsAre(1, 1, 1));
}

TEST(Race, AnEngineThatNeverEndsSitsOutAndIsNotTriedAgain) {
    Effort impatient = brief;
    impatient.step_limit_seconds = 0.01;
    Race race(impatient);
    const auto contests = broad_contests({{{"planted"}, make<NeverEnds>}});
    race.run(contests[0]);
    race.run(contests[1]);
    EXPECT_TRUE(race.results().runs().empty());
    EXPECT_EQ(race.results().notes().at("sat_out:broad/uniform/planted/1000"), "over 0.01 s a frame");
    EXPECT_EQ(race.results().notes().at("sat_out:broad/uniform/planted/2000"), "too slow at a smaller size");
}

std::vector<std::string> rows(const std::string& filter, bool quick) {
    std::vector<std::string> names;
    for (const Contest& contest : select_rows(broad_contests(), filter, quick)) {
        for (const Entrant& entrant : contest.entrants) names.push_back(contest.row(entrant));
    }
    return names;
}

TEST(Selection, KeepsTheRowsThatMatch) {
    EXPECT_THAT(rows("graze-grid/100000$", true), ElementsAre("broad/uniform/graze-grid/100000"));
    EXPECT_THAT(rows("far/cgal/100000", false),
                ElementsAre("broad/far/cgal/100000", "broad/far/cgal/1000000"));
    EXPECT_THAT(rows("far/cgal/1000000", true), ElementsAre("broad/far/cgal/1000000"));
    EXPECT_THROW(rows("nothing", false), InvalidInput);
    EXPECT_THROW(rows("(", false), InvalidInput);
}

}  // namespace
}  // namespace graze::bench
