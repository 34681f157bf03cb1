// What a frame costs a world, in counted steps.
#include <gtest/gtest.h>

#include <limits>

#include <graze/graze.hpp>

#include "bench/suites/counts/tally.hpp"
#include "bench/suites/shapes/figures.hpp"

namespace graze::bench {
namespace {

/// The mean work of a frame in which 20 discs teleport, among `count` of the same density.
double work_of_few_movers(std::size_t count) {
    Random random(count);
    const double side = 3 * std::sqrt(static_cast<double>(count));
    const auto anywhere = [&] { return Pose{.at = {random.between(0, side), random.between(0, side)}}; };
    const Shape disc = Circle{.radius = 1};
    World world;
    std::vector<BodyId> bodies(count);
    for (BodyId& body : bodies) body = world.add(disc, anywhere());

    const auto play = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            for (int i = 0; i < 20; ++i) world.move(bodies[random.below(count)], anywhere());
            world.step();
        }
    };
    play(3);
    const exact::Counts spent = spent_on([&] { play(50); });
    return static_cast<double>(spent.primitive_tests() + spent.body_boxes + spent.pairs_handled) / 50;
}

TEST(WorldWork, FollowsTheMoversAndNotTheBodies) {
    const double among_few = work_of_few_movers(1000);
    EXPECT_GT(among_few, 20);
    EXPECT_LT(work_of_few_movers(100'000), 2 * among_few);
}

TEST(WorldWork, StaticTilesCostNothingOnceTheyAreIndexed) {
    const Shape tile = Polygon{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}};
    World world;
    for (int y = 0; y < 250; ++y) {
        for (int x = 0; x < 400; ++x) world.add_static(tile, {{1.0 * x, 1.0 * y}});
    }
    const BodyId hero = world.add(tile, {{0.5, 0.5}});
    EXPECT_EQ(spent_on([&] { world.step(); }).pair_tests, 4);

    world.move(hero, {{7.5, 7.5}});
    const exact::Counts spent = spent_on([&] {
        world.step();
        EXPECT_TRUE(world.nearest(Point{-50, 100.5}));
    });
    EXPECT_LT(spent.body_boxes + spent.pair_tests, 20);
    EXPECT_LT(spent.boxes, 2000);
}

/// The work a body of a continuous frame, in which each point of a lattice goes to `goal` of its place.
template <class Goal>
double work_of_sliding(int side, const Goal& goal) {
    const Shape speck = Circle{.radius = 0.001};
    World world;
    std::vector<BodyMove> moves{{world.add(speck, {{1e9, 1e9}}), {{1e9, 2e9}}}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            moves.push_back({world.add(speck, {{1.0 * x, 1.0 * y}}), {goal(1.0 * x, 1.0 * y)}});
    }
    const exact::Counts spent = spent_on([&] { EXPECT_TRUE(world.slide(moves).empty()); });
    return static_cast<double>(spent.steps + spent.primitive_tests() + spent.pair_tests) / (side * side);
}

TEST(WorldWork, OfAContinuousFrameDoesNotMindAFarBody) {
    const auto expect_near_linear = [](const char* name, const auto& goal) {
        EXPECT_LT(work_of_sliding(160, goal), 1200) << name << ": about 32 steps a level of the tree";
    };
    expect_near_linear("expansion", [](double x, double y) { return Point{2 * x, 2 * y}; });
    expect_near_linear("contraction", [](double x, double y) { return Point{x / 4, y / 4}; });
    expect_near_linear("rotation", [](double x, double y) { return Point{-y, x}; });
    expect_near_linear("shear", [](double x, double y) { return Point{x + 9 * y, y}; });
}

TEST(WorldWork, OfACrowdedFrameAmongSubnormalsFollowsTheBoxesThatOverlap) {
    constexpr std::size_t count = 1500;
    constexpr double unit = std::numeric_limits<double>::denorm_min();
    Random random(1);
    World world;
    // The pile crowds the frame, and pairs with nothing.
    for (int i = 0; i < 400; ++i) world.add(Point{}, {}, {.mask = 0});
    for (std::size_t i = 0; i < count; ++i)
        world.add(Point{}, {{unit * random.below(3000), unit * random.below(3000)}});
    const exact::Counts spent = spent_on([&] { world.step(); });
    EXPECT_GT(spent.steps, 32 * count) << "it builds the tree";
    EXPECT_LT(spent.steps, 2000 * count) << "all pairs would take 24,000 a body";
    EXPECT_LE(spent.body_boxes, 2 * world.size());
}

class TwoStars : public testing::Test {
protected:
    /// Moves both, and counts the frame.
    exact::Counts frame(const Pose& first, const Pose& second) {
        world_.move(a_, first);
        world_.move(b_, second);
        return spent_on([&] { world_.step(); });
    }

private:
    Random random_{1};
    World world_;
    BodyId a_ = world_.add(figures::star(random_, 256));
    BodyId b_ = world_.add(figures::star(random_, 256));
};

TEST_F(TwoStars, AreNotTestedAgainWhileTheyMoveTogether) {
    EXPECT_EQ(frame({}, {.at = {0.25, 0}}).pair_tests, 1);
    EXPECT_EQ(frame({.at = {8, 3}}, {.at = {8.25, 3}}).reused_answers, 1);
    const exact::Counts turned = frame({.turn = {1, 1}}, {.at = {0, 0.25}, .turn = {2, 2}});
    EXPECT_EQ(turned.reused_answers, 1);
    EXPECT_EQ(turned.pair_tests, 0);
}

TEST_F(TwoStars, AreTestedAgainAfterTheSmallestShiftOrAParting) {
    const Pose shifted{.at = {std::nextafter(0.25, 1), 0}};
    frame({}, {.at = {0.25, 0}});
    EXPECT_EQ(frame({}, shifted).pair_tests, 1);
    frame({}, {.at = {1000, 0}});
    EXPECT_EQ(frame({}, shifted).pair_tests, 1);
}

}  // namespace
}  // namespace graze::bench
