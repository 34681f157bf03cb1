// The oracles share no geometry, so each is a test of the other.
#include <random>

#include "oracle/tests/lattice.hpp"
#include "oracle/tests/oracles.hpp"

namespace graze::oracle {
namespace {

void expect_agreement(double unit, bool nudged, const Pose& common = {}) {
    constexpr unsigned cases = 1500;
    unsigned hits = 0;
    for (unsigned seed = 0; seed < cases; ++seed) {
        Lattice lattice(seed, unit, nudged);
        const PairCase pair{lattice.shape(), lattice.shape()};
        const PairCase posed{{Collection{{pair.a}}, common}, {Collection{{pair.b}}, common}};
        const PairResult hit = ask_cgal(posed);
        ASSERT_EQ(ask_boost(posed), hit) << "seed " << seed;
        if (common != Pose{}) {
            ASSERT_EQ(ask_cgal(pair), hit) << "seed " << seed;
        }
        if (hit == true) ++hits;
    }
    EXPECT_GT(hits, cases / 5);
    EXPECT_LT(hits, cases * 4 / 5);
}

TEST(OraclesAgree, OnIntegers) { expect_agreement(1, false); }
TEST(OraclesAgree, OneDoubleFromContact) { expect_agreement(1, true); }
TEST(OraclesAgree, OnDecimals) { expect_agreement(0.1, false); }
TEST(OraclesAgree, OnSubnormals) { expect_agreement(5e-324, false); }
TEST(OraclesAgree, WhereSquaresUnderflow) { expect_agreement(1e-300, true); }
TEST(OraclesAgree, OnHugeNumbers) { expect_agreement(1e99, true); }
TEST(OraclesAgree, WithThemselvesUnderACommonPose) { expect_agreement(1, false, {{0.1, -1e7}, {0.3, 0.7}}); }

/// Each frame removes a body, adds one, and moves some of the rest, the new one among them.
SceneCase random_scene(unsigned seed) {
    Lattice lattice(seed, 1, false);
    std::mt19937 random(seed);
    const auto bits = [&] { return static_cast<std::uint32_t>(1 + random() % 3); };
    const auto body = [&] { return Body{lattice.shape(), {bits(), bits()}}; };
    SceneCase scene{.shapes = {body(), body(), body(), body()}};
    for (Index oldest = 0; oldest < 3; ++oldest) {
        Frame frame{.remove = {oldest}, .add = {body()}, .continuous = random() % 3 != 0};
        for (int i = 0; i < 3; ++i)
            frame.move.push_back({static_cast<Index>(oldest + 1 + random() % 4), lattice.pose()});
        scene.frames.push_back(frame);
    }
    const Pose pose = lattice.pose();
    scene.queries = {{body()}, {body(), Slide{pose.at}}, {body(), Swing{pose.at, pose.turn}}};
    return scene;
}

TEST(OraclesAgree, OnFramesFiltersAndCasts) {
    constexpr unsigned cases = 60;
    unsigned with_hits_on_the_way = 0;
    for (unsigned seed = 0; seed < cases; ++seed) {
        SceneCase scene = random_scene(seed);
        const SceneResult cgal = ask_cgal(scene);
        ASSERT_FALSE(contradict(cgal, ask_boost(scene))) << "seed " << seed;
        scene.queries.clear();
        for (Frame& frame : scene.frames) frame.continuous = false;
        if (ask_cgal(scene).hits.pairs != cgal.hits.pairs) ++with_hits_on_the_way;
    }
    EXPECT_GT(with_hits_on_the_way, cases / 10);
}

}  // namespace
}  // namespace graze::oracle
