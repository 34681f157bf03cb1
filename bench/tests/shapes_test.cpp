#include <gtest/gtest.h>

#include <graze/graze.hpp>

#include "bench/broad/engine.hpp"
#include "bench/frame/contests.hpp"
#include "bench/frame/workloads.hpp"
#include "bench/shapes/bounds.hpp"
#include "bench/shapes/figures.hpp"

namespace graze::bench {
namespace {

TEST(Figures, ConvexTurnsLeftAtEveryCorner) {
    Random random(1);
    for (const std::size_t edges : {4, 8, 4096}) {
        const Ring ring = std::get<Polygon>(figures::convex(random, edges)).rings[0];
        for (std::size_t i = 0; i < edges; ++i) {
            const Point a = ring[i];
            const Point b = ring[(i + 1) % edges];
            const Point c = ring[(i + 2) % edges];
            ASSERT_GT((b.x - a.x) * (c.y - b.y), (b.y - a.y) * (c.x - b.x));
        }
    }
}

// A shape lies in a box if it misses the box's outline and has a point inside.
TEST(Bounds, HoldTheShapeUnderAnyPose) {
    using namespace figures;
    Random random(2);
    for (int round = 0; round < 40; ++round) {
        for (const Maker make : {point, segment, arc, sector, disc, star}) {
            const Geometry member = make(random, 16);
            const Geometry nested = Collection{{{member, Pose::degrees({3, -2}, random.degrees())}}};
            const Pose pose = round % 4 == 0 ? Pose{{1e9, 0.1}} : Pose::degrees({-7, 5}, random.degrees());
            for (const Geometry& shape : {member, nested}) {
                const auto [min, max] = Bounds(shape).under(pose);
                const Ring outline{min, {max.x, min.y}, max, {min.x, max.y}, min};
                ASSERT_FALSE(hits(shape, pose, Chain{outline}, {}));
                ASSERT_TRUE(hits(shape, pose, Polygon{{outline}}, {}));
            }
        }
    }
    EXPECT_TRUE(Bounds(Collection{}).empty());
    EXPECT_TRUE(Bounds(Polygon{}).empty());
}

TEST(FrameWorkloads, MoveEveryBodyInEveryFrame) {
    for (const FrameWorkload& workload : frame_workloads()) {
        const Script script = script_of(workload, 100);
        EXPECT_EQ(script.opening->add.size(), 100);
        for (const Step& step : script.loop) EXPECT_EQ(step.move.size(), 100);
    }
}

void expect_no_mistakes(const Contest& contest) {
    const Course course = contest.record();
    EXPECT_GT(course.oracle_checked, 0);
    for (const Entrant& entrant : contest.entrants) {
        const auto runner = course.enter(entrant.name);
        for (std::size_t step = 0; step < course.steps + 2; ++step) {
            runner->step();
            EXPECT_EQ(runner->mistakes(), 0) << contest.row(entrant) << ", step " << step;
        }
    }
}

TEST(FrameEngines, FollowAddsRemovesMovesAndLayers) {
    SceneCase scene;
    for (int i = 0; i < 24; ++i) scene.shapes.push_back({{Circle{{}, 0.5}, {{1.0 * i, 0}}}});
    scene.shapes[3].shape.geometry = Collection{};
    scene.shapes[5].filter = {.layer = 2, .mask = 2};
    scene.frames = {
        {.move = {{9, {{0, 1}}}, {1, {{50, 0}}}, {9, {{0, 0.5}}}, {3, {}}}},
        {.move = {{7, {{50, 1}}}}},
        {.remove = {0, 3, 23}, .add = {{{Point{2, 0}}}}, .move = {{24, {{8, 0}}}}},
        {},
        {.move = {{22, {{10, 0}}}}},
    };
    for (const Contest& contest : scene_contests("discs", scene, Effort())) expect_no_mistakes(contest);
}

TEST(FrameEngines, AgreeOnMixedShapes) {
    const auto contests = frame_contests(Effort::quick());
    expect_no_mistakes(*std::ranges::find(contests, "mixed", &Contest::workload));
}

}  // namespace
}  // namespace graze::bench
